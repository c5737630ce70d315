use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rules::search::{Backward, Outcome};
use rules::{BlackAndWhite, Pieces, Slide, Take};

use super::nim_k;
use crate::engine::{Analysis, Entry, Opened, Playable, Source, WIDEST_GRID};
use crate::notation::{MoveName, moves, spaced, within};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::{Body, Table};
use crate::theory::nim::moore_takes;

const MOST_PLACEMENTS: usize = 50_000;

pub const ENTRY: Entry = Entry {
    name: "black-and-white",
    rules: "Slide 1 to --pieces of your pieces, White's right and Black's left, never onto or over a piece.",
    example: "W..B.W.B.. --pieces 2",
    problems: &["p2490"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let strip = request.take_words()?.concat().to_uppercase();
    let order = strip.replace('.', "");
    let alternates = order == "WB".repeat(order.len() / 2);
    ensure!(alternates, "the strip is dots, with W and B in turn from W to B");
    ensure!(!strip.is_empty(), "the strip has no cells");
    let indices = strip.bytes().positions(|cell| cell != b'.');
    let pieces = Pieces {
        cells: indices.map(|index| index as u64 + 1).collect(),
        white_to_move: !std::mem::take(&mut request.black),
    };
    let game = BlackAndWhite {
        length: strip.len() as u64,
        max_pieces: nim_k::limit_of("--pieces", request.pieces.take())?,
        retreats: std::mem::take(&mut request.retreats),
    };
    Ok(Opened::board(game, pieces))
}

/// Searches every placement, and groups them by their gaps.
fn table(request: &mut TableRequest) -> Result<Table> {
    let pieces = request.length(8)?;
    ensure!(pieces.is_multiple_of(2), "--length is the number of pieces, and must be even");
    let game = BlackAndWhite {
        length: request.up_to(pieces as u64 + 6, pieces as u64..=WIDEST_GRID)?,
        max_pieces: nim_k::limit_of("--pieces", request.game.pieces.take().or(Some(2)))?,
        retreats: std::mem::take(&mut request.game.retreats),
    };
    let are_few = game.placements(pieces).nth(MOST_PLACEMENTS).is_none();
    ensure!(are_few, "this table searches at most {MOST_PLACEMENTS} placements");

    let mut search = Backward::new(game);
    let mut by_gaps = BTreeMap::<Vec<u64>, Tally>::new();
    let mut total = Tally::default();
    for placement in game.placements(pieces) {
        let outcome = search.outcome(&placement)?;
        let gaps = gaps(&placement).into_iter().sorted().collect();
        by_gaps.entry(gaps).or_default().add(outcome);
        total.add(outcome);
    }
    by_gaps.retain(|_, tally| tally.lost > 0);

    let most = by_gaps.keys().flatten().copied().max().unwrap_or(0);
    let headings = ["gaps", "in binary", "ones in each column", "placements lost"];
    let entries = by_gaps.iter().map(|(gaps, tally)| {
        vec![
            spaced(gaps),
            working::in_binary(gaps, most),
            spaced(working::ones_by_column(gaps, most)),
            format!("{} of {}", tally.lost, tally.all()),
        ]
    });
    let retreats = if game.retreats { ", with retreats" } else { "" };
    let title = format!(
        "Gaps that White loses: {pieces} pieces on {} cells, sliding up to {}{retreats}",
        game.length, game.max_pieces
    );
    let mut note = format!("White wins {} of the {} placements", total.won, total.all());
    if total.drawn > 0 {
        note += &format!(", and {} are drawn", total.drawn);
    }
    let body = Body::list(&headings, entries.collect());
    Ok(Table::new(&title, body, Source::LiteralSearch).with_note(note + "."))
}

/// How many placements have each outcome.
#[derive(Default)]
struct Tally {
    won: usize,
    lost: usize,
    drawn: usize,
}

impl Tally {
    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Lost => self.lost += 1,
            Outcome::Drawn => self.drawn += 1,
        }
    }

    fn all(&self) -> usize {
        self.won + self.lost + self.drawn
    }
}

impl Playable for BlackAndWhite {
    const MOVE_FORM: &str =
        "FROM TO for each piece (`1 2 6 7` slides the pieces on cells 1 and 6 to 2 and 7)";
    const HAS_VALUES: bool = false;

    fn notation(&self, pieces: &Pieces) -> String {
        let strip = (1..=self.length).map(|cell| mark(pieces, cell)).join("");
        let retreats = if self.retreats { " --retreats" } else { "" };
        let black = if pieces.white_to_move { "" } else { " --black" };
        format!("{strip} --pieces {}{retreats}{black}", self.max_pieces)
    }

    fn picture(&self, pieces: &Pieces) -> String {
        let strip = if self.length <= draw::MOST_CELLS {
            draw::ruled(1, self.length, |cell| mark(pieces, cell).into())
        } else {
            let (pairs, _) = pieces.cells.as_chunks();
            draw::lines(pairs.iter().map(|[white, black]| format!("W on {white}, B on {black}")))
        };
        format!("{strip}\n({} is to move)", mover(pieces))
    }

    fn read_move(&self, pieces: &Pieces, typed: &[u64]) -> Result<Vec<Slide>> {
        let pairs = moves::pairs("cell", typed)?;
        within("the number of pieces in a move", pairs.len() as u64, 1..=self.max_pieces as u64)?;
        let slide = |[from, to]: [u64; 2]| {
            let own = pieces.cells.binary_search(&from).ok();
            let own = own.filter(|token| token.is_multiple_of(2) == pieces.white_to_move);
            let token =
                own.with_context(|| format!("{} has no piece on cell {from}", mover(pieces)))?;
            let is_forward = (to > from) == pieces.white_to_move;
            ensure!(to != from, "the piece is on cell {to} already");
            ensure!(is_forward || self.retreats, "White goes only right, and Black only left");
            let is_free = self.room(&pieces.cells, token).iter().any(|room| room.contains(&to));
            ensure!(is_free, "the way from cell {from} to cell {to} is blocked");
            Ok(Slide { token, to })
        };
        pairs.into_iter().map(slide).collect()
    }

    fn name_move(&self, pieces: &Pieces, slides: &Vec<Slide>) -> MoveName {
        let ends = slides.iter().map(|slide| [pieces.cells[slide.token], slide.to]);
        let words =
            ends.clone().map(|[from, to]| format!("from cell {from} to {to}")).join(" and ");
        MoveName { typed: ends.flatten().collect(), words: format!("slide {words}") }
    }

    fn solve(&self, pieces: &Pieces) -> Result<Analysis<Vec<Slide>>> {
        if self.retreats {
            return Analysis::by_backward(*self, pieces);
        }
        let takes = moore_takes(self.max_pieces, &gaps(pieces));
        let slides = takes.iter().map(|&take| narrowing(pieces, take));
        Ok(Analysis::by_theorem(nim_k::THEOREM, takes.is_empty(), || Some(slides.collect())))
    }

    fn working(&self, pieces: &Pieces, _: &[u64]) -> String {
        if self.retreats {
            return "With retreats Moore's theorem can fail, so the search works back from where the game ends.".into();
        }
        format!(
            "Either player can shrink the gap between a white piece and the next black one, so the gaps are\n\
             piles of Moore's Nim. Count the ones in each binary column:\n\n{}",
            nim_k::columns(self.max_pieces, "gap", &gaps(pieces))
        )
    }
}

/// The empty cells between each white piece and the black one on its right.
fn gaps(pieces: &Pieces) -> Vec<u64> {
    pieces.cells.iter().tuples().map(|(white, black)| black - white - 1).collect()
}

/// The mover's slide that takes cells from a gap.
fn narrowing(pieces: &Pieces, Take { pile: gap, stones }: Take) -> Slide {
    let white = 2 * gap;
    let black = white + 1;
    if pieces.white_to_move {
        Slide { token: white, to: pieces.cells[white] + stones }
    } else {
        Slide { token: black, to: pieces.cells[black] - stones }
    }
}

fn mover(pieces: &Pieces) -> &'static str {
    if pieces.white_to_move { "White" } else { "Black" }
}

fn mark(pieces: &Pieces, cell: u64) -> &'static str {
    match pieces.cells.binary_search(&cell) {
        Ok(piece) if piece.is_multiple_of(2) => "W",
        Ok(_) => "B",
        Err(_) => ".",
    }
}
