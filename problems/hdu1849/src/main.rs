//! HDU 1849, tokens on a strip: a token on cell c is a Nim pile of c stones, so the position is lost
//! exactly when the xor of the cells is 0. O(m) per case.

use common::io::{cases_until_zero, number, print_line};
use common::nim_sum;
use proconio::input;

const MAX_TOKENS: usize = 10_000_000;

fn main() {
    cases_until_zero(|source| {
        input! {
            from source,
            m: with number("the number of tokens", 1..=MAX_TOKENS),
            cells: [u64; m],
        }
        print_line(if nim_sum(cells) == 0 { "Grass Win!" } else { "Rabbit Win!" });
    });
}
