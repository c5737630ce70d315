//! Luogu P2599, End-Nim: a row is lost exactly when its two ends have the same strength, or when it
//! is an even number of equal piles. O(n) per case. The classic method is in `examples/classic.rs`.

use common::io::{counted_cases, number, print_line};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// The size of the Nim pile that the left end acts like. The piles must not all be equal.
fn left_strength(piles: &[u64]) -> u64 {
    let end = piles[0];
    let run = piles.iter().take_while(|&&pile| pile == end).count();
    let count = if piles[run] < end { run + 1 } else { run };
    if count % 2 == 1 { end - 1 } else { end }
}

/// Whether a row of non-empty piles is lost.
fn loses(piles: &[u64]) -> bool {
    let is_flat = piles.iter().all(|&pile| pile == piles[0]);
    if is_flat {
        return piles.len().is_multiple_of(2);
    }
    let reversed: Vec<u64> = piles.iter().rev().copied().collect();
    left_strength(piles) == left_strength(&reversed)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of piles", 0..=MAX_PILES),
            mut piles: [u64; n],
        }
        piles.retain(|&pile| pile > 0);
        print_line(if loses(&piles) { 0 } else { 1 });
    });
}
