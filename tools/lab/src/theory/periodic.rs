//! The values of single heaps in subtraction games, octal games and Grundy's game, and their periods.

use anyhow::Result;
use common::{Grundy, mex};
use rules::search::OutOfReach;
use rules::{GrundysGame, Octal, Subtraction};
use serde::Serialize;

/// A move here is only an xor, so the limit is higher than a search's.
const MAX_MOVES: u64 = 500_000_000;
/// 64 MB of values, and as much again twice over to look for the period.
const MAX_HEAPS: usize = 1 << 23;

/// Heap `n + period` has the value of heap `n`, for every `n` from `preperiod` on.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
pub struct Period {
    pub period: usize,
    pub preperiod: usize,
}

/// A game that is a sum of heaps, each valued from the smaller ones.
pub trait Heaps {
    /// The values that one move reaches from the first heap that is not in `earlier`.
    fn reached(&self, earlier: &[Grundy]) -> Vec<Grundy>;

    /// How many heaps, from heap 0, must show a period for the theorem to prove it.
    fn heaps_to_prove(&self, seen: Period) -> u64;

    /// The value of every heap up to `largest`.
    fn sequence(&self, largest: u64) -> Result<Sequence, OutOfReach> {
        let mut values = Vec::new();
        let mut moves = 0;
        loop {
            let reached = self.reached(&values);
            moves += reached.len() as u64;
            values.push(mex(reached));
            let known = values.len() as u64;
            let is_complete = known > largest;
            // Looking for a period takes O(n), so it is done only each time that n doubles.
            if !is_complete && moves <= MAX_MOVES && !known.is_power_of_two() {
                continue;
            }
            let period = repeats(&values).find(|&seen| self.heaps_to_prove(seen) <= known);
            if is_complete || period.is_some() {
                return Ok(Sequence { values, period });
            }
            if moves > MAX_MOVES {
                return Err(OutOfReach::Moves(MAX_MOVES));
            }
            if values.len() >= MAX_HEAPS {
                return Err(OutOfReach::Megabytes(256));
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
    /// The Grundy value of a heap, which the values or their period must cover.
    pub fn value(&self, heap: u64) -> Grundy {
        self.values[self.smallest_alike(heap, 0) as usize]
    }

    /// Takes whole periods off a heap, while it stays periodic and at least `least`.
    pub fn smallest_alike(&self, heap: u64, least: u64) -> u64 {
        let Some(Period { period, preperiod }) = self.period else { return heap };
        let least = least.max(preperiod as u64);
        if heap < least { heap } else { least + (heap - least) % period as u64 }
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

impl Heaps for GrundysGame {
    fn reached(&self, earlier: &[u64]) -> Vec<u64> {
        let split = |part| earlier[part as usize] ^ earlier[earlier.len() - part as usize];
        Self::smaller_parts(earlier.len() as u64).map(split).collect()
    }

    /// No theorem proves a period of this game.
    fn heaps_to_prove(&self, _: Period) -> u64 {
        u64::MAX
    }
}

/// Each period from 1 up, with the first heap from which `values` keep to it. This is the
/// Z-algorithm, run from the end, and takes O(n) in all.
fn repeats(values: &[Grundy]) -> impl Iterator<Item = Period> {
    let length = values.len();
    let from_end = move |index: usize| values[length - 1 - index];
    let mut matches = vec![0; length];
    // The match that has reached furthest.
    let mut start = 0;
    let mut end = 0_usize;
    (1..length).map(move |period| {
        let mut matched = end.saturating_sub(period).min(matches[period - start]);
        while period + matched < length && from_end(matched) == from_end(period + matched) {
            matched += 1;
        }
        matches[period] = matched;
        if period + matched > end {
            start = period;
            end = period + matched;
        }
        Period { period, preperiod: length - period - matched }
    })
}
