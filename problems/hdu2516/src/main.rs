//! HDU 2516, Fibonacci Nim: the first player loses exactly when the pile is a Fibonacci number. One
//! binary search per case.

use common::fibonacci_floor;
use common::io::{MAX_VALUE, cases_until_zero, number, print_line};
use proconio::input;

fn is_fibonacci(stones: u64) -> bool {
    fibonacci_floor(stones) == stones
}

fn main() {
    cases_until_zero(|source| {
        input! { from source, stones: with number("the number of stones", 1..=MAX_VALUE) }
        print_line(if is_fibonacci(stones) { "Second win" } else { "First win" });
    });
}
