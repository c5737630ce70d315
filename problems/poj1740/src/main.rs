//! POJ 1740, discard and share: lost exactly when the non-empty piles fall into equal pairs.
//! O(n log n) per case.

use common::io::{MAX_VALUE, cases_until_zero, number, print_line};
use common::piles_pair_up;
use proconio::input;

const MAX_PILES: usize = 10_000_000;

fn main() {
    cases_until_zero(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        print_line(if piles_pair_up(piles) { "0" } else { "1" });
    });
}
