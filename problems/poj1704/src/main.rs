//! POJ 1704, sliding tokens: staircase Nim on the gaps, with the rightmost gap as step 1.
//! O(n log n) per case, for the sort.

use common::io::{MAX_VALUE, counted_cases, number, print_line, reject};
use common::{Grundy, staircase_nim};
use proconio::input;

const MAX_TOKENS: usize = 10_000_000;

/// The SG value of tokens on `cells`, which are in increasing order. The first is the wall at 0.
fn grundy(cells: &[u64]) -> Grundy {
    let gaps = cells.windows(2).map(|pair| pair[1] - pair[0] - 1);
    staircase_nim(gaps)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            count: with number("the number of tokens", 0..=MAX_TOKENS),
            mut cells: with number("a cell", 1..=MAX_VALUE).times(count),
        }
        cells.insert(0, 0);
        cells.sort_unstable();
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            reject("different cells", format!("two tokens on cell {}", pair[0]));
        }
        print_line(if grundy(&cells) == 0 { "Bob will win" } else { "Georgia will win" });
    });
}
