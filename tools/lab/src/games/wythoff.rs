use std::cmp::Ordering;

use anyhow::{Result, ensure};
use common::wythoff_pair;
use itertools::Itertools;
use rules::{Nim, Wythoff};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID};
use crate::notation::{MoveName, count, moves, spaced_pairs};
use crate::request::{Request, TableRequest};
use crate::table::{Body, Table};

/// The sizes of the two piles, or what a move takes from each.
type TwoPiles = (u64, u64);

pub const ENTRY: Entry = Entry {
    name: "wythoff",
    rules: "Take any number of stones from one of two piles, or the same number from both.",
    example: "8 4",
    problems: &["p2252"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(Wythoff, request.exactly()?.into()))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let sizes = 0..=request.up_to(15, 1..=WIDEST_GRID)?;
    let filler = Filler::of_verdicts(Wythoff, request);
    let table = filler.square("Wythoff's game", ["pile 1", "pile 2"], sizes, |x, y| (x, y))?;
    let Body::Grid(grid) = &table.body else { return Ok(table) };
    let lost = grid.values.iter().enumerate().filter_map(|(smaller, row)| {
        Some((smaller, smaller + row[smaller..].iter().position(|&value| value == 0)?))
    });
    let note = format!("The first lost pairs: {}", spaced_pairs(&lost.take(12).collect_vec()));
    Ok(table.with_note(note))
}

impl Playable for Wythoff {
    const MOVE_FORM: &str =
        "what to take from each pile (`3 0` takes 3 from pile 1; `2 2` takes 2 from both)";

    fn notation(&self, &(first, second): &TwoPiles) -> String {
        Nim.notation(&vec![first, second])
    }

    fn picture(&self, &(first, second): &TwoPiles) -> String {
        Nim.picture(&vec![first, second])
    }

    fn read_move(&self, &(pile_1, pile_2): &TwoPiles, typed: &[u64]) -> Result<TwoPiles> {
        let [first, second] = moves::exactly(typed)?;
        ensure!(first > 0 || second > 0, "a move takes at least one stone");
        let is_straight = first == 0 || second == 0 || first == second;
        ensure!(is_straight, "from both piles, take the same number");
        ensure!(first <= pile_1, "pile 1 has only {}", count(pile_1, "stone"));
        ensure!(second <= pile_2, "pile 2 has only {}", count(pile_2, "stone"));
        Ok((first, second))
    }

    fn name_move(&self, _: &TwoPiles, &(first, second): &TwoPiles) -> MoveName {
        let words = match (first, second) {
            (_, 0) => format!("take {first} from pile 1"),
            (0, _) => format!("take {second} from pile 2"),
            _ => format!("take {first} from both piles"),
        };
        MoveName { typed: vec![first, second], words }
    }

    fn solve(&self, &(first, second): &TwoPiles) -> Result<Analysis<TwoPiles>> {
        let smaller = first.min(second);
        let wanted = smaller_pile(first.abs_diff(second));
        Ok(Analysis::by_theorem("Wythoff's theorem", smaller == wanted, || {
            // Above the lost pair with this difference, go down to it. Below it, the smaller
            // pile's own partner is less than the larger pile.
            Some(match smaller.checked_sub(wanted) {
                Some(excess) => (excess, excess),
                None if first == smaller => (0, second - partner(first)),
                None => (first - partner(second), 0),
            })
        }))
    }

    fn working(&self, &(first, second): &TwoPiles, _: &[u64]) -> String {
        let smaller = first.min(second);
        let difference = first.abs_diff(second);
        let (low, high) = wythoff_pair(difference);
        let conclusion = match smaller.cmp(&low) {
            Ordering::Equal => "That is this position.".into(),
            Ordering::Greater => "Taking from both piles reaches it.".into(),
            Ordering::Less => {
                format!(
                    "That is out of reach, but the lost pair that holds {smaller} is not: its other pile is {}.",
                    partner(smaller)
                )
            }
        };
        format!(
            "For each difference d, one pair is lost: its smaller pile is d * 1.618..., rounded down.\n\
             Here d = {difference}, and the lost pair is {low} {high}.\n{conclusion}"
        )
    }
}

/// The smaller pile of the lost pair with this difference.
fn smaller_pile(difference: u64) -> u64 {
    let (smaller, _) = wythoff_pair(difference);
    smaller
}

/// Every size is in exactly one lost pair. This is the other size in it.
fn partner(size: u64) -> u64 {
    // The least difference whose smaller pile is at least `size`, by binary search.
    let mut low = 0;
    let mut high = size;
    while low < high {
        let middle = low.midpoint(high);
        if smaller_pile(middle) < size { low = middle + 1 } else { high = middle }
    }
    match wythoff_pair(low) {
        (smaller, larger) if smaller == size => larger,
        // Of 1 to `size`, `low - 1` are smaller piles. The rest are larger piles, and `size` is
        // the last of those.
        _ => smaller_pile(size - (low - 1)),
    }
}
