use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::{SilverDollar, Slide, Strip};

use super::staircase;
use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID};
use crate::notation::{MAX_VALUE, MoveName, count, spaced};
use crate::request::{Request, TableRequest};
use crate::show::draw;
use crate::table::Table;

pub const ENTRY: Entry = Entry {
    name: "silver-dollar",
    rules: "Slide a token left along cells numbered from 1, without reaching or passing another.",
    example: "1 5 6 7 9 12 14 17",
    problems: &["poj1704"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let cells = request.numbers_within(1..=MAX_VALUE)?;
    ensure!(cells.iter().all_unique(), "two tokens share a cell");
    Ok(Opened::board(SilverDollar, cells.into_iter().sorted().collect()))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let length = request.length(4)?;
    let last = request.up_to(length as u64 + 3, length as u64..=WIDEST_GRID)?;
    let title = format!("Lost positions of {} on cells 1 to {last}", count(length as u64, "token"));
    let headings = ["cells", "gap before each"];
    Filler::list(SilverDollar, &title, (1..=last).combinations(length), headings, |cells| {
        [spaced(cells), spaced(steps(cells).iter().rev())]
    })
}

impl Playable for SilverDollar {
    const MOVE_FORM: &str = Strip::MOVE_FORM;

    fn notation(&self, cells: &Vec<u64>) -> String {
        spaced(cells)
    }

    fn picture(&self, cells: &Vec<u64>) -> String {
        draw::strip(1, cells)
    }

    fn read_move(&self, cells: &Vec<u64>, typed: &[u64]) -> Result<Slide> {
        let slide = Strip.read_move(cells, typed)?;
        ensure!(slide.to > 0, "the cells start at 1");
        let blocked = slide.token.checked_sub(1).map_or(0, |before| cells[before]);
        ensure!(slide.to > blocked, "the token on cell {blocked} is in the way");
        Ok(slide)
    }

    fn name_move(&self, cells: &Vec<u64>, slide: &Slide) -> MoveName {
        Strip.name_move(cells, slide)
    }

    fn solve(&self, cells: &Vec<u64>) -> Result<Analysis<Slide>> {
        Ok(staircase::solve(&steps(cells), |take| {
            let token = cells.len() - 1 - take.pile;
            Slide { token, to: cells[token] - take.stones }
        }))
    }

    fn working(&self, cells: &Vec<u64>, _: &[u64]) -> String {
        let reason = "\
            A move shifts empty cells from the gap before a token to the gap after it.\n\
            So the gaps are a staircase, whose step 1 is the rightmost. Its odd steps count:";
        staircase::odd_steps(reason, &steps(cells))
    }
}

/// The empty cells before each token, from the right.
fn steps(cells: &[u64]) -> Vec<u64> {
    cells.iter().rev().chain([&0]).tuple_windows().map(|(cell, before)| cell - before - 1).collect()
}
