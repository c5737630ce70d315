//! Luogu P2252, Wythoff's game: lost exactly when the smaller pile is ⌊φ · difference⌋, which one
//! integer square root gives exactly.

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
