//! HDU 3537, Mock Turtles: a head at place x is worth 2x or 2x + 1, whichever has an odd number of
//! 1 bits. The position is lost exactly when these values have the xor 0. O(n log n) per case.

use common::io::{cases_until_end, number, print_line};
use common::{Grundy, nim_sum};
use proconio::input;

const MAX_HEADS: usize = 10_000_000;

fn head_value(place: u32) -> Grundy {
    let double = 2 * Grundy::from(place);
    if double.count_ones() % 2 == 1 { double } else { double + 1 }
}

fn is_lost(mut heads: Vec<u32>) -> bool {
    // A place that is listed twice is still one head.
    heads.sort_unstable();
    heads.dedup();
    nim_sum(heads.into_iter().map(head_value)) == 0
}

fn main() {
    cases_until_end(|source| {
        input! {
            from source,
            n: with number("the number of heads", 0..=MAX_HEADS),
            heads: [u32; n],
        }
        print_line(if is_lost(heads) { "Yes" } else { "No" });
    });
}
