//! Plain Nim, to be replaced by the solution of {id}.

use common::io::{counted_cases, number, print_line};
use common::nim_sum;
use proconio::input;

fn main() {
    // The other framings are `single_case`, `cases_until_zero` and `cases_until_end`.
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of piles", 1..=1_000_000),
            piles: [u64; n],
        }
        print_line(if nim_sum(piles) == 0 { "second" } else { "first" });
    });
}
