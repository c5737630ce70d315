//! Luogu P6791, misère Fibonacci Nim. A pile of n is lost exactly when every term of the Zeckendorf
//! sum of n − 1 is above the limit of the first move. To count such sums, shift their terms down so
//! that the smallest allowed term is 1. The sums then become 1, 2, 3 and so on. O(log N) per case.

use std::hint::select_unpredictable;

use common::FIBONACCI;
use common::io::{MAX_VALUE, counted_cases, number, print_numbers};
use proconio::input;

/// How many numbers from 1 to `most` have only Zeckendorf terms above `limit`.
fn sums_of_large_terms(mut most: u64, limit: u64) -> u64 {
    let terms = &FIBONACCI[2..];
    let large_terms = &terms[terms.partition_point(|&term| term <= limit)..];
    let mut count = 0;
    for (&term, &moved_down) in large_terms.iter().zip(terms).rev() {
        // An `if` is slower here, because the processor cannot guess which terms will fit.
        let fits = term <= most;
        most -= select_unpredictable(fits, term, 0);
        count += select_unpredictable(fits, moved_down, 0);
    }
    count
}

fn won_piles(largest: u64, limit: u64) -> u64 {
    // Nobody wants the last stone, so the game is played with the others.
    let others = largest - 1;
    others - sums_of_large_terms(others, limit)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            limit: with number("the limit of the opening move", 1..=MAX_VALUE),
            largest: with number("the largest pile", 1..=MAX_VALUE),
        }
        print_numbers([won_piles(largest, limit)]);
    });
}
