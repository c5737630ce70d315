//! Luogu P2599, End-Nim: the run of equal piles at each end decides the game. O(n) per case.
//! The classic O(n²) method is in `examples/classic.rs`.

use common::end_nim_loses;
use common::io::{MAX_VALUE, counted_cases, number, print_line};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            count: with number("the number of piles", 0..=MAX_PILES),
            mut piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        piles.retain(|&pile| pile > 0);
        print_line(if end_nim_loses(&piles) { "0" } else { "1" });
    });
}
