//! Luogu P2148, E&D. Each pair of piles is an independent game, and its SG value is the number of
//! trailing ones in (x − 1) | (y − 1). O(n) per case.

use common::io::{MAX_VALUE, counted_cases, number, print_line, reject};
use common::{Grundy, nim_sum};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

fn pair_value((first, second): (u64, u64)) -> Grundy {
    ((first - 1) | (second - 1)).trailing_ones().into()
}

fn main() {
    counted_cases(|source| {
        input! { from &mut *source, count: with number("the number of piles", 0..=MAX_PILES) }
        if count % 2 == 1 {
            reject("an even number of piles", count);
        }
        input! { from source, pairs: with number("a pile size", 1..=MAX_VALUE).pairs(count / 2) }
        let grundy = nim_sum(pairs.into_iter().map(pair_value));
        print_line(if grundy == 0 { "NO" } else { "YES" });
    });
}
