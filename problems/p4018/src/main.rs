//! Luogu P4018, taking prime powers: lost exactly on the multiples of 6, because 1 to 5 are prime
//! powers and no multiple of 6 is one. O(1) per case.

use common::io::{counted_cases, print_line};
use proconio::input;

fn main() {
    counted_cases(|source| {
        input! { from source, stones: u64 }
        print_line(if stones.is_multiple_of(6) { "Roy wins!" } else { "October wins!" });
    });
}
