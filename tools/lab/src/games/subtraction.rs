use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::{Nim, Subtraction, Take};

use super::heaps;
use crate::engine::{Analysis, Entry, Opened, Playable};
use crate::notation::{MAX_VALUE, MoveName, numbers_in, spaced};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;

pub const ENTRY: Entry = Entry {
    name: "subtraction",
    rules: "Take from one pile a number of stones that is in the set, which is the first word.",
    example: "1,3,4 10 12",
    problems: &[],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let game = with_set(&request.first_word()?)?;
    Ok(Opened::board(game, request.numbers()?))
}

/// Here every number belongs to the set.
fn table(request: &mut TableRequest) -> Result<Table> {
    let words = std::mem::take(&mut request.game.words);
    let set = if words.is_empty() { "1,3,4".into() } else { words.join(",") };
    let game = with_set(&set)?;
    let name = format!("the subtraction game {}", game.set.iter().join(","));
    heaps::table(&game, &name, 30, request)
}

impl Playable for Subtraction {
    const MOVE_FORM: &str = Nim::MOVE_FORM;

    fn notation(&self, piles: &Vec<u64>) -> String {
        format!("{} {}", self.set.iter().join(","), spaced(piles))
    }

    fn picture(&self, piles: &Vec<u64>) -> String {
        draw::piles("pile", 1, piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        let take = Nim.read_move(piles, typed)?;
        let allowed = self.set.iter().join(", ");
        ensure!(self.set.contains(&take.stones), "a move takes one of {allowed}");
        Ok(take)
    }

    fn name_move(&self, piles: &Vec<u64>, take: &Take) -> MoveName {
        Nim.name_move(piles, take)
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        heaps::solve(self, piles, |sequence, pile, value| {
            let mut allowed = self.set.iter().filter(|&&stones| stones <= piles[pile]);
            let &stones = allowed.find(|&stones| sequence.value(piles[pile] - stones) == value)?;
            Some(Take { pile, stones })
        })
    }

    fn working(&self, piles: &Vec<u64>, parts: &[u64]) -> String {
        working::of_parts("pile", piles.iter().map(|pile| format!("pile of {pile}")), parts)
    }
}

fn with_set(text: &str) -> Result<Subtraction> {
    let set = numbers_in(text, 1..=MAX_VALUE)?.into_iter().sorted().dedup().collect_vec();
    ensure!(!set.is_empty(), "the set is missing");
    Ok(Subtraction { set })
}
