//! HDU 1846, Bash's game: a pile is lost exactly when `max_take + 1` divides it. O(1) per case.

use common::io::{MAX_VALUE, counted_cases, number, print_line};
use proconio::input;

/// The second player can always make a move and its reply total `max_take + 1` stones.
fn loses(stones: u64, max_take: u64) -> bool {
    stones.is_multiple_of(max_take + 1)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            stones: u64,
            max_take: with number("the most stones in a move", 1..=MAX_VALUE),
        }
        print_line(if loses(stones, max_take) { "second" } else { "first" });
    });
}
