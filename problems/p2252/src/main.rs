//! Luogu P2252, Wythoff's game. A position is lost exactly when the smaller pile is ⌊φ ·
//! difference⌋. One integer square root computes this without rounding errors.

use common::io::{MAX_VALUE, number, print_line, single_case};
use common::wythoff_pair;
use proconio::input;

fn loses(first: u64, second: u64) -> bool {
    wythoff_pair(first.abs_diff(second)) == (first.min(second), first.max(second))
}

fn main() {
    single_case(|source| {
        let pile = number("a pile size", 0..=MAX_VALUE);
        input! { from source, first: with pile, second: with pile }
        print_line(if loses(first, second) { "0" } else { "1" });
    });
}
