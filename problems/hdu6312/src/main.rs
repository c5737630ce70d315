//! HDU 6312, the divisor game: the starter always wins, by strategy stealing. If erasing 1 alone
//! loses, the reply that beats it erases 1 as well, so she could have opened with that. O(1) per case.

use common::io::{MAX_VALUE, cases_until_end, number, print};
use proconio::input;

fn main() {
    cases_until_end(|source| {
        input! { from source, _largest: with number("the largest number", 1..=MAX_VALUE) }
        print("Yes\n");
    });
}
