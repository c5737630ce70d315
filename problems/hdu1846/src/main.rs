//! HDU 1846, Bash's game: a pile is lost exactly when `max_take + 1` divides it. O(1) per case.

use common::bash_loses;
use common::io::{MAX_VALUE, counted_cases, number, print_line};
use proconio::input;

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            stones: with number("the number of stones", 0..=MAX_VALUE),
            max_take: with number("the most stones in a move", 1..=MAX_VALUE),
        }
        print_line(if bash_loses(stones, max_take) { "second" } else { "first" });
    });
}
