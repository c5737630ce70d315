//! Luogu P6791, misère Fibonacci Nim. A pile of n is lost exactly when every term of the Zeckendorf
//! sum of n − 1 is above the limit of the first move. To count such sums, shift their terms down so
//! that the smallest allowed term is 1. The sums then become 1, 2, 3 and so on. O(log N) per case.

use common::FIBONACCI;
use common::io::{MAX_VALUE, counted_cases, number, print_line};
use proconio::input;

/// How many numbers from 1 to `most` have only Zeckendorf terms above `limit`.
fn sums_of_large_terms(most: u64, limit: u64) -> u64 {
    // 1, 2, 3, 5, 8 and so on.
    let terms = &FIBONACCI[2..];
    let shift = terms.partition_point(|&term| term <= limit);
    let mut rest = most;
    let mut count = 0;
    for index in (shift..terms.len()).rev() {
        if terms[index] <= rest {
            rest -= terms[index];
            count += terms[index - shift];
        }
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
            limit: u64,
            largest: with number("the largest pile", 1..=MAX_VALUE),
        }
        print_line(won_piles(largest, limit));
    });
}
