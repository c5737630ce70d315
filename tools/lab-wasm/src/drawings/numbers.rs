//! Games whose pieces are numbers.

use anyhow::{Result, bail};
use itertools::Itertools;
use lab::engine::Board;
use rules::{Division, Divisors, Game};

use super::{Drawing, Picking, joined, position};
use crate::figure::{Face, Figure, Group, Layout, Piece};

pub const DIVISORS: Drawing = Drawing {
    game: "divisors",
    picking: Picking::One,
    fits: |start| remaining(start).iter().all(|&number| number <= 24),
    room: "the numbers up to 24",
    figure: divisors,
    typed: joined,
};

pub const DIVISION: Drawing = Drawing {
    game: "division",
    picking: Picking::Several,
    fits: division_fits,
    room: "16 entries, each up to 1000",
    figure: division,
    typed: divided_row,
};

fn remaining(board: &dyn Board) -> Vec<u64> {
    Divisors.moves(position::<Divisors>(board)).collect()
}

fn divisors(start: &dyn Board, now: &dyn Board) -> Figure {
    let left = remaining(now);
    let piece = |number| Piece {
        numbers: vec![number],
        label: Some(number),
        face: Face::up_or_gone(left.contains(&number)),
    };
    let pieces = remaining(start).into_iter().map(piece).collect_vec();
    let group = Group { value: left.len() as u64, pieces: pieces.len() };
    Figure { layout: Layout::Rows { rows: vec![vec![group]] }, pieces }
}

fn division_fits(start: &dyn Board) -> bool {
    let entries = position::<Division>(start).concat();
    entries.len() <= 16 && entries.iter().all(|&entry| entry <= 1000)
}

/// An entry is a group of its divisors above 1. Their numbers are the row, the column and the
/// divisor.
fn division(start: &dyn Board, now: &dyn Board) -> Figure {
    let both = position::<Division>(start).iter().zip(position::<Division>(now));
    let mut rows = Vec::new();
    let mut pieces = Vec::new();
    for (row, (first_entries, entries)) in (1..).zip(both) {
        let mut groups = Vec::new();
        for (column, (&first, &entry)) in (1..).zip(first_entries.iter().zip(entries)) {
            let divisors = (2..=first).filter(|&divisor| first.is_multiple_of(divisor));
            groups.push(Group { value: entry, pieces: divisors.clone().count() });
            pieces.extend(divisors.map(|divisor| Piece {
                numbers: vec![row, column, divisor],
                label: Some(divisor),
                face: Face::up_or_gone(entry.is_multiple_of(divisor)),
            }));
        }
        rows.push(groups);
    }
    Figure { layout: Layout::Rows { rows }, pieces }
}

fn divided_row(now: &dyn Board, picked: &[&[u64]]) -> Result<Vec<u64>> {
    let Ok(row) = picked.iter().map(|piece| piece[0]).all_equal_value() else {
        bail!("a move changes only one row");
    };
    let mut entries = position::<Division>(now)[row as usize - 1].clone();
    for piece in picked {
        entries[piece[1] as usize - 1] /= piece[2];
    }
    Ok([vec![row], entries].concat())
}
