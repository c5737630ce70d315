//! Reading and naming the moves that many games share.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use rules::Take;
use serde::Serialize;

use super::phrases::count;

/// How a move is typed in a game of one pile.
pub const FROM_PILE_FORM: &str = "the number of stones to take";

/// A move as a user knows it.
#[derive(Clone, Serialize)]
pub struct MoveName {
    /// The numbers that are typed to make it.
    pub typed: Vec<u64>,
    /// Words that can follow "I" or "you".
    pub words: String,
}

/// A move that is typed as exactly `N` numbers.
pub fn exactly<const N: usize>(typed: &[u64]) -> Result<[u64; N]> {
    let expected = || format!("a move is {}", count(N as u64, "number"));
    typed.try_into().ok().with_context(expected)
}

/// The index of the pile, row or other `noun` with this number, where the first is number 1.
pub fn index(noun: &str, number: u64, length: usize) -> Result<usize> {
    match number.checked_sub(1) {
        Some(index) if index < length as u64 => Ok(index as usize),
        _ => bail!("there is no {noun} {number}; they are numbered from 1 to {length}"),
    }
}

/// Some stones from a lone pile.
pub fn from_pile(stones: u64, typed: &[u64]) -> Result<u64> {
    let [taken] = exactly(typed)?;
    ensure!(taken > 0, "a move takes at least one stone");
    ensure!(taken <= stones, "the pile has only {}", count(stones, "stone"));
    Ok(taken)
}

pub fn name_from_pile(stones: u64, taken: u64) -> MoveName {
    MoveName { typed: vec![taken], words: format!("take {taken}, leaving {}", stones - taken) }
}

/// Some stones from one of several piles, each of which is called a `noun`.
pub fn read_take(noun: &str, piles: &[u64], typed: &[u64]) -> Result<Take> {
    let [number, stones] = exactly(typed)?;
    let pile = index(noun, number, piles.len())?;
    ensure!(stones > 0, "a move takes at least one stone");
    ensure!(piles[pile] > 0, "{noun} {number} is empty");
    ensure!(stones <= piles[pile], "{noun} {number} has only {}", count(piles[pile], "stone"));
    Ok(Take { pile, stones })
}

/// A move that is typed as pairs of numbers, no two of which begin alike.
pub fn pairs(noun: &str, typed: &[u64]) -> Result<Vec<[u64; 2]>> {
    let (pairs, odd_one) = typed.as_chunks();
    ensure!(odd_one.is_empty(), "the last {noun} lacks its number");
    let mut pairs = pairs.to_vec();
    pairs.sort_unstable();
    if let Some(number) = pairs.iter().map(|[number, _]| number).duplicates().next() {
        bail!("{noun} {number} is named twice");
    }
    Ok(pairs)
}
