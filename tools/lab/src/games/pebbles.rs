use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::{Nim, Pebbles, Take};

use super::staircase;
use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID, sets_of};
use crate::notation::{MoveName, count, spaced};
use crate::request::{Request, TableRequest};
use crate::table::Table;

pub const ENTRY: Entry = Entry {
    name: "pebbles",
    rules: "Take stones from one pile, so that the row of piles still never decreases.",
    example: "1 2 4",
    problems: &["p3480"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let piles = request.numbers()?;
    ensure!(piles.is_sorted(), "no pile may be smaller than the one before it");
    Ok(Opened::board(Pebbles, piles))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let length = request.length(4)?;
    let most = request.up_to(3, 1..=WIDEST_GRID)?;
    let title =
        format!("Lost rows of pebbles with {} of 0 to {most}", count(length as u64, "pile"));
    Filler::list(Pebbles, &title, sets_of(length, 0..=most), ["piles", "differences"], |piles| {
        [spaced(piles), spaced(steps(piles).iter().rev())]
    })
}

impl Playable for Pebbles {
    const MOVE_FORM: &str = Nim::MOVE_FORM;

    fn notation(&self, piles: &Vec<u64>) -> String {
        Nim.notation(piles)
    }

    fn picture(&self, piles: &Vec<u64>) -> String {
        Nim.picture(piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        let take = Nim.read_move(piles, typed)?;
        let least = take.pile.checked_sub(1).map_or(0, |before| piles[before]);
        let stays_sorted = piles[take.pile] - take.stones >= least;
        ensure!(stays_sorted, "the pile may not fall below {least}, the one before it");
        Ok(take)
    }

    fn name_move(&self, piles: &Vec<u64>, take: &Take) -> MoveName {
        Nim.name_move(piles, take)
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        let mirrored = |take: Take| Take { pile: piles.len() - 1 - take.pile, ..take };
        Ok(staircase::solve(&steps(piles), mirrored))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let reason = "\
            A move shifts stones from one difference between neighbours to the next on the right.\n\
            So the differences are a staircase, whose step 1 is the rightmost. Its odd steps count:";
        staircase::odd_steps(reason, &steps(piles))
    }
}

/// How much each pile exceeds the one before it, from the right.
fn steps(piles: &[u64]) -> Vec<u64> {
    piles.iter().rev().chain([&0]).tuple_windows().map(|(pile, before)| pile - before).collect()
}
