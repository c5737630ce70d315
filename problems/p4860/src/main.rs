//! Luogu P4860, taking 1 or a prime: lost exactly on the multiples of 4. O(1) per case.

use common::bash_loses;
use common::io::{MAX_VALUE, counted_cases, number, print_line};
use proconio::input;

/// 1, 2 and 3 can be taken and no multiple of 4 can, so this plays like Bash's game.
fn loses(stones: u64) -> bool {
    bash_loses(stones, 3)
}

fn main() {
    counted_cases(|source| {
        input! { from source, stones: with number("the number of stones", 0..=MAX_VALUE) }
        print_line(if loses(stones) { "Roy wins!" } else { "October wins!" });
    });
}
