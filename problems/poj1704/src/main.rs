//! POJ 1704, sliding tokens: staircase Nim on the gaps, with the rightmost gap as step 1.
//! O(n log n) per case, for the sort.

use std::iter::once;

use common::io::{MAX_VALUE, counted_cases, number, print_line, reject};
use common::{Grundy, staircase_nim};
use itertools::Itertools;
use proconio::input;

const MAX_TOKENS: usize = 10_000_000;

/// Sliding a token moves empty cells from the gap on its left to the one on its right, which is one
/// step down. The `cells` are in increasing order, and the first gap starts at a wall on cell 0.
fn grundy(cells: Vec<u64>) -> Grundy {
    let gaps = once(0).chain(cells).tuple_windows().map(|(left, right)| right - left - 1);
    staircase_nim(gaps)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of tokens", 0..=MAX_TOKENS),
            mut cells: with number("a cell", 1..=MAX_VALUE).times(n),
        }
        cells.sort_unstable();
        if let Some((cell, _)) = cells.iter().tuple_windows().find(|(left, right)| left == right) {
            reject("different cells", format!("two tokens on cell {cell}"));
        }
        print_line(if grundy(cells) == 0 { "Bob will win" } else { "Georgia will win" });
    });
}
