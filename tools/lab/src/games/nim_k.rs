use anyhow::Result;
use itertools::Itertools;
use rules::{Nim, NimK, Take};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID, sets_of};
use crate::notation::{MoveName, count, moves, positive, spaced, within};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;
use crate::theory::nim::moore_takes;

pub const THEOREM: &str = "Moore's theorem";

pub const ENTRY: Entry = Entry {
    name: "nim-k",
    rules: "Take any numbers of stones from 1 to --piles piles at once (Moore's Nim).",
    example: "3 5 6 --piles 2",
    problems: &[],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let piles = request.numbers()?;
    Ok(Opened::board(NimK { max_piles: limit_of("--piles", request.piles.take())? }, piles))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let game = NimK { max_piles: limit_of("--piles", request.game.piles.take().or(Some(2)))? };
    let length = request.length(4)?;
    let most = request.up_to(5, 1..=WIDEST_GRID)?;
    let title = format!(
        "Lost positions of Nim-k with {} of 0 to {most}, taking from up to {}",
        count(length as u64, "pile"),
        game.max_piles
    );
    let headings = ["piles", "in binary", "ones in each column"];
    Filler::list(game, &title, sets_of(length, 0..=most), headings, |piles| {
        [
            spaced(piles),
            working::in_binary(piles, most),
            spaced(working::ones_by_column(piles, most)),
        ]
    })
}

impl Playable for NimK {
    const MOVE_FORM: &str =
        "PILE STONES for each pile (`1 2 3 1` takes 2 from pile 1 and 1 from pile 3)";

    fn notation(&self, piles: &Vec<u64>) -> String {
        format!("{} --piles {}", spaced(piles), self.max_piles)
    }

    fn picture(&self, piles: &Vec<u64>) -> String {
        draw::piles("pile", 1, piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Vec<Take>> {
        let pairs = moves::pairs("pile", typed)?;
        within("the number of piles in a move", pairs.len() as u64, 1..=self.max_piles as u64)?;
        pairs.iter().map(|pair| Nim.read_move(piles, pair)).collect()
    }

    fn name_move(&self, _: &Vec<u64>, takes: &Vec<Take>) -> MoveName {
        let typed = takes.iter().flat_map(|take| [take.pile as u64 + 1, take.stones]).collect();
        let mut words =
            takes.iter().map(|take| format!("{} from pile {}", take.stones, take.pile + 1));
        MoveName { typed, words: format!("take {}", words.join(" and ")) }
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Vec<Take>>> {
        let takes = moore_takes(self.max_piles, piles);
        Ok(Analysis::by_theorem(THEOREM, takes.is_empty(), || Some(takes)))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let columns = columns(self.max_piles, "pile", piles);
        format!("Write the piles in binary, and count the ones in each column:\n\n{columns}")
    }
}

/// The sum that Moore's theorem needs, for piles that are each called a `noun`.
pub fn columns(max_piles: usize, noun: &str, piles: &[u64]) -> String {
    let columns = working::counted_columns(&working::numbered(noun, piles));
    let modulus = max_piles + 1;
    format!(
        "{columns}\n\nThe position is lost exactly when every count is a multiple of {modulus}."
    )
}

/// The value of an option that limits how many piles or pieces a move may touch.
pub fn limit_of(option: &str, value: Option<u64>) -> Result<usize> {
    // Where `usize` is narrow, no position has this many piles anyway.
    Ok(positive(option, value)?.try_into().unwrap_or(usize::MAX - 1))
}
