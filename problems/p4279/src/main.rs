//! Luogu P4279, misère Nim: lost on a xor of 0, as in Nim, except that the rule turns round when no
//! pile exceeds 1. O(n) per case.

use common::io::{MAX_VALUE, counted_cases, number, print_line};
use common::misere_nim_loses;
use proconio::input;

const MAX_PILES: usize = 10_000_000;

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            count: with number("the number of piles", 0..=MAX_PILES),
            piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        print_line(if misere_nim_loses(&piles) { "Brother" } else { "John" });
    });
}
