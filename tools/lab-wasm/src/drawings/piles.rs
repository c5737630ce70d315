//! Games of stones. Picking a stone takes it, with all that come after it in its pile.

use anyhow::Result;
use itertools::Itertools;
use lab::engine::Board;
use rules::{Bash, Fibonacci, Nim, NimK, Staircase, Wythoff};

use super::{Drawing, Picking, joined, position};
use crate::figure::{Face, Figure, Group, Layout, Piece};

pub const BASH: Drawing = Drawing {
    game: "bash",
    picking: Picking::One,
    fits: |start| *position::<Bash>(start) <= 100,
    room: "100 stones",
    figure: |start, now| figure(&[*position::<Bash>(start)], &[*position::<Bash>(now)]),
    typed: from_lone_pile,
};

pub const FIBONACCI: Drawing = Drawing {
    game: "fibonacci",
    picking: Picking::One,
    fits: |start| position::<Fibonacci>(start).stones <= 100,
    room: "100 stones",
    figure: |start, now| {
        figure(&[position::<Fibonacci>(start).stones], &[position::<Fibonacci>(now).stones])
    },
    typed: from_lone_pile,
};

pub const NIM: Drawing = Drawing {
    game: "nim",
    picking: Picking::One,
    fits: |start| piles_fit(position::<Nim>(start)),
    room: "8 piles of 40 stones",
    figure: |start, now| figure(position::<Nim>(start), position::<Nim>(now)),
    typed: joined,
};

pub const NIM_K: Drawing = Drawing {
    game: "nim-k",
    picking: Picking::Several,
    fits: |start| piles_fit(position::<NimK>(start)),
    room: "8 piles of 40 stones",
    figure: |start, now| figure(position::<NimK>(start), position::<NimK>(now)),
    typed: joined,
};

pub const WYTHOFF: Drawing = Drawing {
    game: "wythoff",
    picking: Picking::Several,
    fits: |start| piles_fit(&two_piles(start)),
    room: "40 stones in each pile",
    figure: |start, now| figure(&two_piles(start), &two_piles(now)),
    typed: from_two_piles,
};

pub const STAIRCASE: Drawing = Drawing {
    game: "staircase",
    picking: Picking::One,
    fits: staircase_fits,
    room: "8 steps, and 30 stones in all",
    figure: staircase,
    typed: joined,
};

fn piles_fit(piles: &[u64]) -> bool {
    piles.len() <= 8 && piles.iter().all(|&stones| stones <= 40)
}

fn staircase_fits(start: &dyn Board) -> bool {
    let steps = position::<Staircase>(start);
    steps.len() <= 8 && steps.iter().copied().fold(0, u64::saturating_add) <= 30
}

/// Each pile has `room` for that many stones. A stone's numbers are its pile and what it takes.
fn figure(room: &[u64], piles: &[u64]) -> Figure {
    let mut rows = Vec::new();
    let mut pieces = Vec::new();
    for (pile, (&room, &stones)) in (1..).zip(room.iter().zip(piles)) {
        rows.push(vec![Group { value: stones, pieces: room as usize }]);
        pieces.extend((1..=room).map(|stone| Piece {
            numbers: vec![pile, (stones + 1).saturating_sub(stone)],
            label: Some(stone),
            face: Face::up_or_gone(stone <= stones),
        }));
    }
    Figure { layout: Layout::Rows { rows }, pieces }
}

/// A step has room for all the stones that can come down to it.
fn staircase(start: &dyn Board, now: &dyn Board) -> Figure {
    let steps = position::<Staircase>(start);
    let room = (0..steps.len()).map(|step| steps[step..].iter().sum()).collect_vec();
    figure(&room, position::<Staircase>(now))
}

fn two_piles(board: &dyn Board) -> [u64; 2] {
    (*position::<Wythoff>(board)).into()
}

fn from_lone_pile(_: &dyn Board, picked: &[&[u64]]) -> Result<Vec<u64>> {
    Ok(picked.iter().map(|stone| stone[1]).collect())
}

fn from_two_piles(_: &dyn Board, picked: &[&[u64]]) -> Result<Vec<u64>> {
    let taken = |pile| picked.iter().find(|stone| stone[0] == pile).map_or(0, |stone| stone[1]);
    Ok(vec![taken(1), taken(2)])
}
