//! Luogu P4279, misère Nim. As in Nim, a position is lost when the xor is 0, but the result is the
//! opposite when no pile has more than 1 stone. O(n) per case.

use common::io::{counted_cases, number, print_line};
use common::nim_sum;
use proconio::input;

fn loses(piles: &[u64]) -> bool {
    let sum = nim_sum(piles.iter().copied());
    let has_large_pile = piles.iter().any(|&pile| pile > 1);
    if has_large_pile { sum == 0 } else { sum == 1 }
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of piles", 0..=10_000_000),
            piles: [u64; n],
        }
        print_line(if loses(&piles) { "Brother" } else { "John" });
    });
}
