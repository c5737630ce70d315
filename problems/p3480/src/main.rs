//! Luogu P3480, piles that stay in order: staircase Nim on the differences between neighbours,
//! with the rightmost difference as step 1. O(n) per case.

use std::iter::once;

use common::io::{counted_cases, number, print_line, reject};
use common::{Grundy, staircase_nim};
use itertools::Itertools;
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// Taking pebbles from a pile moves them from the difference on its left to the one on its right,
/// which is one step down. An empty pile in front gives the first pile a difference too.
fn grundy(piles: Vec<u64>) -> Grundy {
    let differences = once(0).chain(piles).tuple_windows().map(|(left, right)| right - left);
    staircase_nim(differences)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of piles", 0..=MAX_PILES),
            piles: [u64; n],
        }
        if !piles.is_sorted() {
            reject("piles in order of size", "one smaller than the one before");
        }
        print_line(if grundy(piles) == 0 { "NIE" } else { "TAK" });
    });
}
