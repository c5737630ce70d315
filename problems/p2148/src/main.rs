//! Luogu P2148, E&D. Each pair of piles is an independent game, and its SG value is the number of
//! trailing ones in (x − 1) | (y − 1). O(n) per case.

use common::io::{MAX_VALUE, counted_cases, number, print_line, reject};
use common::{Grundy, nim_sum};
use proconio::input;

/// The splits of a pile x reach exactly the values whose bits are set in x − 1. So the mex is the
/// lowest bit that is set for neither pile.
fn pair_value(first: u64, second: u64) -> Grundy {
    let reached = (first - 1) | (second - 1);
    Grundy::from(reached.trailing_ones())
}

fn main() {
    counted_cases(|source| {
        input! { from &mut *source, n: with number("the number of piles", 0..=10_000_000) }
        if n % 2 == 1 {
            reject("an even number of piles", n);
        }
        input! { from source, pairs: with number("a pile size", 1..=MAX_VALUE).pairs(n / 2) }
        let values = pairs.iter().map(|&(first, second)| pair_value(first, second));
        print_line(if nim_sum(values) == 0 { "NO" } else { "YES" });
    });
}
