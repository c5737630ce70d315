//! Plain Nim, to be replaced by the solution of {id}.

use common::io::{MAX_VALUE, counted_cases, number, print_line};
use common::nim_sum;
use proconio::input;

fn main() {
    // The other framings are `single_case`, `cases_until_zero` and `cases_until_end`.
    counted_cases(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=1_000_000),
            piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        print_line(if nim_sum(piles) == 0 { "second" } else { "first" });
    });
}
