//! Rows of piles, and Nim.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::random::Random;
use crate::referee::Attacks;
use crate::size::Size;

/// Every row of one of these lengths.
pub fn rows<T: Clone>(
    lengths: RangeInclusive<usize>,
    items: impl Iterator<Item = T> + Clone,
) -> Vec<Vec<T>> {
    lengths.flat_map(|length| repeat_n(items.clone(), length).multi_cartesian_product()).collect()
}

/// A row made of runs. Each `(count, size)` gives `count` piles of that size.
pub fn runs(runs: &[(usize, u64)]) -> Vec<u64> {
    runs.iter().flat_map(|&(count, size)| repeat_n(size, count)).collect()
}

/// The largest pile, or 0 if there is none.
pub fn largest(piles: &[u64]) -> u64 {
    piles.iter().copied().max().unwrap_or(0)
}

/// Whether the row is small: moves can lead to at most C(13, 6) = 1,716 sorted rows.
pub fn is_small(piles: &[u64]) -> bool {
    piles.len() as u64 + largest(piles) <= 13
}

/// A random row, which [`is_small`] if it is tiny.
pub fn any(random: &mut Random, size: Size, most: u64, sizes: RangeInclusive<u64>) -> Vec<u64> {
    let count = size.count(random, 1..=most, 6);
    let sizes = size.values(random, sizes, 7);
    random.numbers(count, sizes)
}

/// The shortest and the longest rows, of the least and the largest piles.
pub fn ends(most: usize, sizes: RangeInclusive<u64>) -> Vec<Vec<u64>> {
    let (least, top) = sizes.into_inner();
    let mut cases = rows(1..=2, [least, top - 1, top].into_iter());
    cases.extend([vec![least; most], vec![top; most]]);
    cases.extend([runs(&[(most - 1, least), (1, top)]), runs(&[(1, top), (most - 1, least)])]);
    cases
}

/// Rows whose Nim sum is a single bit, and rows that catch a program which adds instead of xoring.
pub fn nim_attacks(top: u64) -> Attacks<Vec<u64>> {
    let bits = || (2..=top.ilog2()).map(|bit| 1 << bit);
    vec![
        ("one-bit", bits().map(|bit| vec![3, bit | 1, 2]).collect()),
        ("carries", bits().map(|bit| vec![bit / 2, bit / 2, bit, bit - 1, 1]).collect()),
    ]
}

pub fn nim_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

/// Which pile a winning move in Nim lowers, and to what. `None` if the position is lost.
pub fn winning_move(piles: &[u64]) -> Option<(usize, u64)> {
    let sum = nim_sum(piles.iter().copied());
    let index = piles.iter().position(|&pile| pile ^ sum < pile)?;
    Some((index, piles[index] ^ sum))
}

/// Makes a row lost in Nim, by a winning move if it has one.
pub fn settle_nim(piles: &[u64]) -> Vec<u64> {
    let mut settled = piles.to_vec();
    if let Some((index, left)) = winning_move(piles) {
        settled[index] = left;
    }
    settled
}

/// Makes a non-decreasing row lost. The game is Nim on every second difference, from the right.
pub fn settle_staircase(row: &[u64]) -> Vec<u64> {
    let steps = (0..row.len()).rev().step_by(2).collect_vec();
    let rise = |&step: &usize| if step == 0 { row[0] } else { row[step] - row[step - 1] };
    let rises = steps.iter().map(rise).collect_vec();
    let mut settled = row.to_vec();
    if let Some((index, left)) = winning_move(&rises) {
        settled[steps[index]] -= rises[index] - left;
    }
    settled
}
