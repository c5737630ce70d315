//! Luogu P2252, Wythoff's game. A position is lost exactly when the smaller pile is ⌊φ ·
//! difference⌋. One integer square root computes this without rounding errors. O(1).

use common::io::{MAX_VALUE, number, print_line, single_case};
use proconio::input;

/// ⌊kφ⌋, where φ = (1 + √5) / 2. An `f64` would round wrongly even for some k below 10^9.
fn times_golden_ratio(k: u128) -> u128 {
    (k + (5 * k * k).isqrt()) / 2
}

fn loses(first: u64, second: u64) -> bool {
    let smaller = u128::from(first.min(second));
    let difference = u128::from(first.abs_diff(second));
    smaller == times_golden_ratio(difference)
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            first: with number("a pile size", 0..=MAX_VALUE),
            second: with number("a pile size", 0..=MAX_VALUE),
        }
        print_line(if loses(first, second) { 0 } else { 1 });
    });
}
