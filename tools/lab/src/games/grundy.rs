use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::{GrundysGame, Split};

use super::heaps;
use crate::engine::{Analysis, Entry, Opened, Playable};
use crate::notation::{MoveName, moves, spaced, within};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::{Body, Table};
use crate::theory::periodic::Heaps;

/// No period is known, so every heap is searched.
const LARGEST_HEAP: u64 = 40_000;

pub const ENTRY: Entry = Entry {
    name: "grundy",
    rules: "Grundy's game: split a heap into two non-empty heaps of different sizes.",
    example: "8 13",
    problems: &["cses2207"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(GrundysGame, request.numbers_within(1..=LARGEST_HEAP)?))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    within("--up-to", request.up_to.unwrap_or(0), 0..=LARGEST_HEAP)?;
    let table = heaps::table(&GrundysGame, "Grundy's game", 59, request)?;
    let Body::Row(row) = &table.body else { return Ok(table) };
    let lost = spaced(row.values.iter().positions(|&value| value == 0).skip(1));
    Ok(Table { notes: vec![format!("Lost heaps: {lost}")], ..table })
}

impl Playable for GrundysGame {
    const MOVE_FORM: &str = "HEAP and one of its parts (`2 1` splits 1 off heap 2)";

    fn notation(&self, heaps: &Vec<u64>) -> String {
        spaced(heaps)
    }

    fn picture(&self, heaps: &Vec<u64>) -> String {
        draw::piles("heap", 1, heaps)
    }

    fn read_move(&self, heaps: &Vec<u64>, typed: &[u64]) -> Result<Split> {
        let [number, part] = moves::exactly(typed)?;
        let index = moves::index("heap", number, heaps.len())?;
        let other = heaps[index].saturating_sub(part);
        ensure!(part.min(other) > 0, "neither part may be empty");
        ensure!(part != other, "the parts must differ in size");
        Ok(Split { heap: index, smaller_part: part.min(other) })
    }

    fn name_move(
        &self,
        heaps: &Vec<u64>,
        &Split { heap: index, smaller_part: part }: &Split,
    ) -> MoveName {
        let number = index as u64 + 1;
        let other = heaps[index] - part;
        MoveName {
            typed: vec![number, part],
            words: format!("split heap {number} into {part} and {other}"),
        }
    }

    fn solve(&self, heaps: &Vec<u64>) -> Result<Analysis<Split>> {
        heaps::solve(self, heaps, |sequence, index, value| {
            let reached = self.reached(&sequence.values[..heaps[index] as usize]);
            let smaller_part = reached.iter().position(|&worth| worth == value)? as u64 + 1;
            Some(Split { heap: index, smaller_part })
        })
    }

    fn working(&self, heaps: &Vec<u64>, parts: &[u64]) -> String {
        working::of_parts("heap", heaps.iter().map(|heap| format!("heap of {heap}")), parts)
    }
}
