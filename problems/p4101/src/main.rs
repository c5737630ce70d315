//! Luogu P4101, merging piles. Either player can force the longest possible game, which has
//! n − ⌈n / m⌉ moves. So the parity of that number decides who wins. O(1) per case.

use common::io::{counted_cases, number, print_line};
use proconio::input;

/// Each move leaves one pile fewer, and the stones cannot fit into fewer than ⌈n / m⌉ piles.
fn longest_game(stones: u64, cap: u64) -> u64 {
    stones - stones.div_ceil(cap)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            stones: u64,
            cap: with number("the most stones in a pile", 1..=u64::MAX),
        }
        let starter_wins = longest_game(stones, cap) % 2 == 1;
        print_line(if starter_wins { 0 } else { 1 });
    });
}
