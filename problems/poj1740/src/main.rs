//! POJ 1740, discard and share: lost exactly when the non-empty piles fall into equal pairs.
//! O(n log n) per case.

use common::io::{cases_until_zero, number, print_line};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// Whether each size of non-empty pile occurs an even number of times.
fn piles_pair_up(mut piles: Vec<u64>) -> bool {
    piles.retain(|&pile| pile > 0);
    piles.sort_unstable();
    piles.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1])
}

fn main() {
    cases_until_zero(|source| {
        input! {
            from source,
            n: with number("the number of piles", 1..=MAX_PILES),
            piles: [u64; n],
        }
        print_line(if piles_pair_up(piles) { 0 } else { 1 });
    });
}
