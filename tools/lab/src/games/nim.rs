use anyhow::Result;
use common::nim_sum;
use rules::{Nim, Take};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID, sets_of};
use crate::notation::{MoveName, count, moves, spaced};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;
use crate::theory::nim::nim_take;

pub const ENTRY: Entry = Entry {
    name: "nim",
    rules: "Take any number of stones from one pile.",
    example: "3 6 9",
    problems: &["p2197", "p1247"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(Nim, request.numbers()?))
}

/// Two piles as a grid, or with `--length` the lost positions of that many.
fn table(request: &mut TableRequest) -> Result<Table> {
    let most = request.up_to(7, 1..=WIDEST_GRID)?;
    if request.length.is_some() {
        let length = request.length(3)?;
        let title =
            format!("Lost positions of Nim with {} of 1 to {most}", count(length as u64, "pile"));
        let line = |piles: &Vec<u64>| [spaced(piles), working::in_binary(piles, most)];
        let positions = sets_of(length, 1..=most);
        return Filler::list(Nim, &title, positions, ["piles", "in binary"], line);
    }
    let filler = Filler::of_values(Nim, request);
    filler.square("Nim with two piles", ["pile 1", "pile 2"], 0..=most, |x, y| vec![x, y])
}

impl Playable for Nim {
    const MOVE_FORM: &str = "PILE STONES (`2 1` takes 1 stone from pile 2)";

    fn notation(&self, piles: &Vec<u64>) -> String {
        spaced(piles)
    }

    fn picture(&self, piles: &Vec<u64>) -> String {
        draw::piles("pile", 1, piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        moves::read_take("pile", piles, typed)
    }

    fn name_move(&self, piles: &Vec<u64>, &Take { pile, stones }: &Take) -> MoveName {
        let number = pile as u64 + 1;
        let left = piles[pile] - stones;
        MoveName {
            typed: vec![number, stones],
            words: format!("take {stones} from pile {number}, leaving {left}"),
        }
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        let grundy = nim_sum(piles.iter().copied());
        Ok(Analysis::by_value("Bouton's theorem", grundy, || nim_take(piles)))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let reason = "Write the piles in binary, and add each column without carrying:";
        working::xor(reason, &working::numbered("pile", piles))
    }
}
