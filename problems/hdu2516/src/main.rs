//! HDU 2516, Fibonacci Nim: the first player loses exactly when the pile is a Fibonacci number. One
//! binary search per case.

use common::FIBONACCI;
use common::io::{cases_until_zero, print_line};
use proconio::input;

fn is_fibonacci(stones: u64) -> bool {
    FIBONACCI.binary_search(&stones).is_ok()
}

fn main() {
    cases_until_zero(|source| {
        input! { from source, stones: u64 }
        print_line(if is_fibonacci(stones) { "Second win" } else { "First win" });
    });
}
