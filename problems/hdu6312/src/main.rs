//! HDU 6312, the divisor game: the first player always wins, by strategy stealing. If erasing only
//! 1 loses, she can start with the opponent's winning reply, which also erases 1. O(1) per case.

use common::io::{MAX_VALUE, cases_until_end, number, print_line};
use proconio::input;

fn main() {
    cases_until_end(|source| {
        input! { from source, _largest: with number("the largest number", 1..=MAX_VALUE) }
        print_line("Yes");
    });
}
