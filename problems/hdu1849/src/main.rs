//! HDU 1849, tokens on a strip: a token on cell c is a Nim pile of c stones. O(m) per case.

use common::io::{MAX_VALUE, cases_until_zero, number, print_line};
use common::nim_sum;
use proconio::input;

const MAX_TOKENS: usize = 10_000_000;

fn main() {
    cases_until_zero(|source| {
        input! {
            from source,
            count: with number("the number of tokens", 1..=MAX_TOKENS),
            cells: with number("a cell", 0..=MAX_VALUE).times(count),
        }
        print_line(if nim_sum(cells) == 0 { "Grass Win!" } else { "Rabbit Win!" });
    });
}
