use std::collections::BTreeMap;

use super::nim_k::{self, THEOREM, column_counts};
use crate::prelude::*;

impl Lab for BlackAndWhite {
    const NAME: &str = "black-and-white";
    const RULES: &str = "Slide 1 to --pieces of your pieces, White's right and Black's left, never onto or over a piece.";
    const EXAMPLE: &str = "W..B.W.B.. --pieces 2";
    const PROBLEMS: &[&str] = &["p2490"];
    const MOVE_FORM: &str =
        "FROM TO for each piece (`1 2 6 7` slides the pieces on cells 1 and 6 to 2 and 7)";
    const HAS_VALUES: bool = false;

    fn open(request: &mut Request) -> Result<Opened> {
        let strip = request.take_words()?.concat().to_uppercase();
        let order = strip.replace('.', "");
        let alternates = order == "WB".repeat(order.len() / 2);
        ensure!(alternates, "the strip is dots, with W and B in turn from W to B");
        ensure!(!strip.is_empty(), "the strip has no cells");
        let cells =
            strip.bytes().positions(|cell| cell != b'.').map(|index| index as u64 + 1).collect();
        let pieces = Pieces { cells, white_to_move: !std::mem::take(&mut request.black) };
        let max_pieces = positive("--pieces", request.pieces.take())?;
        Opened::at(with_rules(strip.len() as u64, max_pieces, request), pieces)
    }

    /// Searches every placement, and groups them by their gaps.
    fn table(request: &mut TableRequest) -> Result<Table> {
        let pieces = request.length(8)?;
        ensure!(pieces.is_multiple_of(2), "--length is the number of pieces, and must be even");
        let cells = request.up_to(pieces as u64 + 6, pieces as u64..=WIDEST_GRID)?;
        let max_pieces = positive("--pieces", request.game.pieces.take().or(Some(2)))?;
        let game = with_rules(cells, max_pieces, &mut request.game);
        let are_few = game.placements(pieces).nth(50_000).is_none();
        ensure!(are_few, "this table searches at most 50000 placements");

        let mut search = Backward::new(game);
        let mut outcomes = BTreeMap::<_, Vec<_>>::new();
        for placement in game.placements(pieces) {
            let gaps = gaps(&placement).into_iter().sorted().collect_vec();
            outcomes.entry(gaps).or_default().push(search.outcome(&placement)?);
        }
        let tally =
            |outcomes: &Vec<Outcome>, wanted| outcomes.iter().filter(|&&one| one == wanted).count();
        let total =
            |wanted| outcomes.values().map(|outcomes| tally(outcomes, wanted)).sum::<usize>();
        let (won, lost, drawn) = (total(Outcome::Won), total(Outcome::Lost), total(Outcome::Drawn));
        outcomes.retain(|_, outcomes| outcomes.contains(&Outcome::Lost));
        let most = outcomes.keys().flatten().copied().max().unwrap_or(0);
        let entries = outcomes.iter().map(|(gaps, outcomes)| {
            let share = format!("{} of {}", tally(outcomes, Outcome::Lost), outcomes.len());
            vec![spaced(gaps), working::in_binary(gaps, most), column_counts(gaps, most), share]
        });
        let headings = ["gaps", "in binary", "ones in each column", "placements lost"];
        let retreats = if game.retreats { ", with retreats" } else { "" };
        let title = format!(
            "Gaps that White loses: {pieces} pieces on {cells} cells, sliding up to {max_pieces}{retreats}"
        );
        let draws = if drawn > 0 { format!(", and {drawn} are drawn") } else { String::new() };
        let note = format!("White wins {won} of the {} placements{draws}.", won + lost + drawn);
        Ok(Table::new(&title, Body::list(&headings, entries.collect()), LITERAL_SEARCH).note(note))
    }

    fn show(&self, pieces: &Pieces) -> (String, String) {
        let strip = (1..=self.length).map(|cell| mark(pieces, cell)).join("");
        let retreats = if self.retreats { " --retreats" } else { "" };
        let black = if pieces.white_to_move { "" } else { " --black" };
        let typed = format!("{strip} --pieces {}{retreats}{black}", self.max_pieces);
        let picture = if self.length <= 30 {
            draw::ruled(1, self.length, |cell| mark(pieces, cell).into())
        } else {
            draw::lines(
                pieces.cells.chunks(2).map(|two| format!("W on {}, B on {}", two[0], two[1])),
            )
        };
        (typed, format!("{picture}\n({} is to move)", mover(pieces)))
    }

    fn read_move(&self, pieces: &Pieces, typed: &[u64]) -> Result<Vec<Slide>> {
        let pairs = takes::pairs("cell", typed)?;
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

    fn name_move(&self, pieces: &Pieces, slides: &Vec<Slide>) -> (Vec<u64>, String) {
        let ends = slides.iter().map(|slide| [pieces.cells[slide.token], slide.to]);
        let words =
            ends.clone().map(|[from, to]| format!("from cell {from} to {to}")).join(" and ");
        (ends.flatten().collect(), format!("slide {words}"))
    }

    fn solve(&self, pieces: &Pieces) -> Result<Analysis<Vec<Slide>>> {
        if self.retreats {
            return Analysis::by_backward(*self, pieces);
        }
        let takes = nim_k::balancing(self.max_pieces, &gaps(pieces));
        let slides = takes.iter().map(|take| match (2 * take.pile, pieces.white_to_move) {
            (white, true) => Slide { token: white, to: pieces.cells[white] + take.stones },
            (white, false) => Slide { token: white + 1, to: pieces.cells[white + 1] - take.stones },
        });
        Ok(Analysis::by_theorem(THEOREM, takes.is_empty(), || Some(slides.collect())))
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

fn with_rules(length: u64, max_pieces: u64, request: &mut Request) -> BlackAndWhite {
    let max_pieces = nim_k::taking(max_pieces).max_piles;
    BlackAndWhite { length, max_pieces, retreats: std::mem::take(&mut request.retreats) }
}

/// The empty cells between each white piece and the black one on its right.
fn gaps(pieces: &Pieces) -> Vec<u64> {
    pieces.cells.iter().tuples().map(|(white, black)| black - white - 1).collect()
}

fn mover(pieces: &Pieces) -> &'static str {
    if pieces.white_to_move { "White" } else { "Black" }
}

fn mark(pieces: &Pieces, cell: u64) -> &'static str {
    pieces.cells.binary_search(&cell).map_or(".", |piece| ["W", "B"][piece % 2])
}
