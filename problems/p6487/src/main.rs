//! Luogu P6487, HRPA: in Fibonacci Nim, the smallest winning move takes the smallest term of the
//! pile's Zeckendorf sum. One binary search for each of the O(log n) terms.

use common::fibonacci_floor;
use common::io::{MAX_VALUE, number, print_numbers, single_case};
use proconio::input;

/// Subtracts the largest Fibonacci number that fits, until what is left is one itself.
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
        print_numbers([smallest_zeckendorf_term(stones)]);
    });
}
