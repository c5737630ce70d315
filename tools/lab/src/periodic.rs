//! The values of single heaps in subtraction and octal games, and their periods.

use common::mex;
use serde::Serialize;

use crate::prelude::*;
use crate::search::OutOfReach;

/// A move here is only an xor, so the limit is higher than a search's.
pub const MAX_MOVES: u64 = 500_000_000;
/// 64 MB of values, and as much again twice over to look for the period.
const MAX_HEAPS: usize = 1 << 23;

/// Heap `n + period` has the value of heap `n`, for every `n` from `preperiod` on.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
pub struct Period {
    pub period: usize,
    pub preperiod: usize,
}

/// A game of heaps that has a periodicity theorem.
pub trait Heaps {
    /// The values that one move reaches from the first heap that is not in `earlier`.
    fn reached(&self, earlier: &[Grundy]) -> Vec<Grundy>;

    /// How many heaps, from heap 0, must show a period for the theorem to prove it.
    fn heaps_to_prove(&self, seen: Period) -> u64;

    /// The value of every heap up to `largest`.
    fn sequence(&self, largest: u64) -> Result<Sequence, OutOfReach> {
        let (mut values, mut moves) = (Vec::new(), 0);
        loop {
            let reached = self.reached(&values);
            moves += reached.len() as u64;
            values.push(mex(reached));
            let is_complete = values.len() as u64 > largest;
            if is_complete || moves > MAX_MOVES || values.len().is_power_of_two() {
                let period =
                    repeats(&values).find(|&seen| self.heaps_to_prove(seen) <= values.len() as u64);
                if is_complete || period.is_some() {
                    return Ok(Sequence { values, period });
                } else if moves > MAX_MOVES {
                    return Err(OutOfReach::Moves(MAX_MOVES));
                } else if values.len() >= MAX_HEAPS {
                    return Err(OutOfReach::Megabytes(256));
                }
            }
        }
    }
}

/// The values of the first heaps. They stop early only if the period is proved.
pub struct Sequence {
    pub values: Vec<Grundy>,
    pub period: Option<Period>,
}

impl Sequence {
    pub fn value(&self, heap: u64) -> Grundy {
        self.values[self.smallest_alike(heap, 0) as usize]
    }

    /// Takes whole periods off a heap, while it stays periodic and at least `least`.
    pub fn smallest_alike(&self, heap: u64, least: u64) -> u64 {
        self.period.map_or(heap, |Period { period, preperiod }| {
            let least = least.max(preperiod as u64);
            heap.checked_sub(least).map_or(heap, |excess| least + excess % period as u64)
        })
    }
}

impl Heaps for Subtraction {
    fn reached(&self, earlier: &[Grundy]) -> Vec<Grundy> {
        let left = self.set.iter().map_while(|&taken| (earlier.len() as u64).checked_sub(taken));
        left.map(|heap| earlier[heap as usize]).collect()
    }

    /// A value depends only on the `most` values before it, so that many must have repeated.
    fn heaps_to_prove(&self, Period { period, preperiod }: Period) -> u64 {
        let most = self.set.last().unwrap_or(&0);
        (preperiod + period) as u64 + most
    }
}

impl Heaps for Octal {
    fn reached(&self, earlier: &[Grundy]) -> Vec<Grundy> {
        let mut reached = Vec::with_capacity(earlier.len());
        self.remains(earlier.len() as u64).for_each(|[one, other]| {
            reached.push(earlier[one as usize] ^ earlier[other as usize]);
        });
        reached
    }

    /// Guy and Smith's theorem: from here on, the larger part of any split is still periodic and
    /// not empty when a period is taken off it.
    fn heaps_to_prove(&self, Period { period, preperiod }: Period) -> u64 {
        let most = self.digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
        (2 * preperiod.max(1) + 2 * period + most) as u64
    }
}

/// Each period from 1 up, with the first heap from which `values` keep to it. This is the
/// Z-algorithm, run from the end, and takes O(n) in all.
fn repeats(values: &[Grundy]) -> impl Iterator<Item = Period> {
    let length = values.len();
    let from_end = move |index: usize| values[length - 1 - index];
    let mut matches = vec![0; length];
    // The match that has reached furthest.
    let (mut start, mut end) = (0, 0_usize);
    (1..length).map(move |period| {
        let mut matched = end.saturating_sub(period).min(matches[period - start]);
        while period + matched < length && from_end(matched) == from_end(period + matched) {
            matched += 1;
        }
        matches[period] = matched;
        if period + matched > end {
            (start, end) = (period, period + matched);
        }
        Period { period, preperiod: length - period - matched }
    })
}
