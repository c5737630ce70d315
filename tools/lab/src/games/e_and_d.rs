use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::DiscardAndSplit;

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, Source, WIDEST_GRID};
use crate::notation::{MAX_VALUE, MoveName, moves, spaced_pairs};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;

type Pair = (u64, u64);
/// Which pair, and what it becomes.
type NewPair = (usize, Pair);

pub const ENTRY: Entry = Entry {
    name: "e-and-d",
    rules: "Discard one pile of a pair, and split the other into two non-empty piles.",
    example: "1,2 3,1",
    problems: &["p2148"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let piles = request.numbers_within(1..=MAX_VALUE)?;
    ensure!(piles.len().is_multiple_of(2), "the last pile has no partner");
    Ok(Opened::board(DiscardAndSplit, piles.into_iter().tuples().collect()))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let sizes = 1..=request.up_to(16, 1..=WIDEST_GRID)?;
    let filler = Filler::of_values(DiscardAndSplit, request);
    filler.square("one pair x,y of E&D", ["x", "y"], sizes, |x, y| vec![(x, y)])
}

impl Playable for DiscardAndSplit {
    const MOVE_FORM: &str =
        "PAIR and its two new piles (`2 1 2` splits a 3 of pair 2 into 1 and 2)";

    fn notation(&self, pairs: &Vec<Pair>) -> String {
        spaced_pairs(pairs)
    }

    fn picture(&self, pairs: &Vec<Pair>) -> String {
        draw::lines(pairs.iter().enumerate().map(|(index, &(one, other))| {
            format!("pair {}:  {}   {}", index + 1, draw::pile(one), draw::pile(other))
        }))
    }

    fn read_move(&self, pairs: &Vec<Pair>, typed: &[u64]) -> Result<NewPair> {
        let [number, one, other] = moves::exactly(typed)?;
        let index = moves::index("pair", number, pairs.len())?;
        let (left, right) = pairs[index];
        ensure!(one > 0 && other > 0, "neither new pile may be empty");
        let split = one.saturating_add(other);
        let adds_up = split == left || split == right;
        ensure!(adds_up, "the new piles must add up to {left} or to {right}");
        Ok((index, (one, other)))
    }

    fn name_move(&self, pairs: &Vec<Pair>, &(index, (one, other)): &NewPair) -> MoveName {
        let number = index as u64 + 1;
        let split = one + other;
        let (left, right) = pairs[index];
        let discarded = left + right - split;
        let words = format!(
            "discard the {discarded} of pair {number}, and split the {split} into {one} and {other}"
        );
        MoveName { typed: vec![number, one, other], words }
    }

    fn solve(&self, pairs: &Vec<Pair>) -> Result<Analysis<NewPair>> {
        let theorem = "a pair x,y is worth the number of trailing ones in (x - 1) | (y - 1)";
        let values = pairs.iter().map(|(x, y)| ((x - 1) | (y - 1)).trailing_ones().into());
        Ok(Analysis::of_sum(Source::Theorem(theorem), &values.collect_vec(), |index, value| {
            let (x, y) = pairs[index];
            let part = 1 << value;
            let split = if (x - 1) & part != 0 { x } else { y };
            Some((index, (part, split - part)))
        }))
    }

    fn working(&self, pairs: &Vec<Pair>, parts: &[u64]) -> String {
        working::of_parts("pair", pairs.iter().map(|(x, y)| format!("pair {x},{y}")), parts)
    }
}
