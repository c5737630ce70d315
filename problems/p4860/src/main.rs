//! Luogu P4860, taking 1 or a prime: lost exactly on the multiples of 4, because 1, 2 and 3 can be
//! taken and no multiple of 4 can. O(1) per case.

use common::io::{counted_cases, print_line};
use proconio::input;

fn main() {
    counted_cases(|source| {
        input! { from source, stones: u64 }
        print_line(if stones.is_multiple_of(4) { "Roy wins!" } else { "October wins!" });
    });
}
