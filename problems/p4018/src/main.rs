//! Luogu P4018, taking prime powers: lost exactly on the multiples of 6. O(1) per case.

use common::bash_loses;
use common::io::{MAX_VALUE, counted_cases, number, print_line};
use proconio::input;

/// 1 to 5 are prime powers and no multiple of 6 is one, so this plays like Bash's game.
fn loses(stones: u64) -> bool {
    bash_loses(stones, 5)
}

fn main() {
    counted_cases(|source| {
        input! { from source, stones: with number("the number of stones", 0..=MAX_VALUE) }
        print_line(if loses(stones) { "Roy wins!" } else { "October wins!" });
    });
}
