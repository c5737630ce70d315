//! Luogu P6487, HRPA. In Fibonacci Nim, the smallest winning move takes the smallest term of the
//! pile's Zeckendorf sum. Each of the O(log n) terms needs one binary search.

use common::fibonacci_floor;
use common::io::{MAX_VALUE, number, print_line, single_case};
use proconio::input;

/// Keeps subtracting the largest Fibonacci number that fits, until the rest is a Fibonacci number.
fn smallest_zeckendorf_term(mut stones: u64) -> u64 {
    loop {
        let term = fibonacci_floor(stones);
        if term == stones {
            return term;
        }
        stones -= term;
    }
}

fn main() {
    single_case(|source| {
        input! { from source, stones: with number("the number of stones", 1..=MAX_VALUE) }
        print_line(smallest_zeckendorf_term(stones));
    });
}
