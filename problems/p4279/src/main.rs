//! Luogu P4279, misère Nim. As in Nim, a position is lost when the xor is 0, but the result is the
//! opposite when no pile has more than 1 stone. O(n) per case.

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
