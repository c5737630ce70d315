//! CSES 1098, Nim with at most three sticks a move: lost exactly when the remainders of the heaps
//! modulo 4 have the xor 0. O(n) per case.

use common::io::{counted_cases, number, print_line};
use common::nim_sum;
use proconio::input;

/// Four sticks are a move and its reply, so only the remainders matter. They are a game of Nim.
fn loses(heaps: &[u64]) -> bool {
    let remainders = heaps.iter().map(|heap| heap % 4);
    nim_sum(remainders) == 0
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of heaps", 0..=10_000_000),
            heaps: [u64; n],
        }
        print_line(if loses(&heaps) { "second" } else { "first" });
    });
}
