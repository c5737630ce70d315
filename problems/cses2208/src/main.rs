//! CSES 2208, one coin from each chosen heap: lost exactly when every heap is even. O(n) per case.

use common::io::{counted_cases, number, print_line};
use proconio::input;

/// If some heaps are odd, the winning move takes a coin from each of them.
fn loses(heaps: &[u64]) -> bool {
    heaps.iter().all(|heap| heap % 2 == 0)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of heaps", 0..=10_000_000),
            heaps: [u64; n],
        }
        print_line(if loses(&heaps) { "second" } else { "first" });
    });
}
