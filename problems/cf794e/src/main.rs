//! Codeforces 794E, the last number in a row. Only the two or three middle numbers matter. With two
//! more early removals, the first player can still choose any middle that she could choose before,
//! and also one more on each side. O(n).

use common::io::{number, print_line, single_case};
use itertools::Itertools;
use proconio::input;

const MAX_COUNT: usize = 10_000_000;

/// The last number left from a row of two or more, if the player who wants it large moves first.
fn survivor(row: &[u32]) -> u32 {
    let middle = row.len() / 2;
    if row.len().is_multiple_of(2) {
        row[middle - 1].max(row[middle])
    } else {
        row[middle].min(row[middle - 1].max(row[middle + 1]))
    }
}

/// Entry k is the result if the first player makes k extra removals before the game starts.
fn best_survivors(row: &[u32]) -> Vec<u32> {
    let mut best = Vec::with_capacity(row.len());
    for early in 0..row.len() - 1 {
        let from_one_end = survivor(&row[early..]).max(survivor(&row[..row.len() - early]));
        let from_both_ends = if early >= 2 { best[early - 2] } else { 0 };
        best.push(from_one_end.max(from_both_ends));
    }
    // With n − 1 removals, the first player can keep any number that she likes.
    best.push(*row.iter().max().expect("the row is not empty"));
    best
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the length of the row", 1..=MAX_COUNT),
            row: [u32; count],
        }
        print_line(best_survivors(&row).iter().join(" "));
    });
}
