//! Luogu P3480, piles that stay in order: staircase Nim on the differences between neighbours,
//! with the rightmost difference as step 1. O(n) per case.

use common::io::{Input, MAX_VALUE, counted_cases, number, print_line};
use common::staircase_nim;
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// Reads a row, and gives how much each pile exceeds the one before it.
fn read_differences(source: &mut Input) -> Vec<u64> {
    input! { from &mut *source, count: with number("the number of piles", 0..=MAX_PILES) }
    let mut differences = Vec::new();
    let mut previous = 0;
    for _ in 0..count {
        input! {
            from &mut *source,
            pile: with number("a pile no smaller than the one before", previous..=MAX_VALUE),
        }
        differences.push(pile - previous);
        previous = pile;
    }
    differences
}

fn main() {
    counted_cases(|source| {
        let steps = read_differences(source).into_iter().rev();
        print_line(if staircase_nim(steps) == 0 { "NIE" } else { "TAK" });
    });
}
