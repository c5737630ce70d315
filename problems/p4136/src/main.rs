//! Luogu P4136, a walk on a square board. The first player wins exactly when dominoes can cover the
//! board, that is, when its side is even. O(1) per case.

use common::io::{cases_until_zero, print_line};
use proconio::input;

fn main() {
    cases_until_zero(|source| {
        input! { from source, side: u64 }
        print_line(if side.is_multiple_of(2) { "Alice" } else { "Bob" });
    });
}
