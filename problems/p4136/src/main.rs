//! Luogu P4136, a walk on a square board. The first player wins exactly when dominoes can cover the
//! board, that is, when its side is even. O(1) per case.

use common::io::{MAX_VALUE, cases_until_zero, number, print_line};
use proconio::input;

fn dominoes_tile(side: u64) -> bool {
    side.is_multiple_of(2)
}

fn main() {
    cases_until_zero(|source| {
        input! { from source, side: with number("the side of the board", 1..=MAX_VALUE) }
        print_line(if dominoes_tile(side) { "Alice" } else { "Bob" });
    });
}
