//! CSES 1099, staircase Nim: lost exactly when the numbers of balls on stairs 2, 4, 6, ... have the
//! xor 0. O(n) per case.

use common::io::{counted_cases, number, print_line};
use common::nim_sum;
use proconio::input;

/// The even stairs are a game of Nim. The list starts with stair 1, so they are at odd indices.
fn loses(balls: &[u64]) -> bool {
    let even_stairs = balls.iter().copied().skip(1).step_by(2);
    nim_sum(even_stairs) == 0
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of stairs", 0..=10_000_000),
            balls: [u64; n],
        }
        print_line(if loses(&balls) { "second" } else { "first" });
    });
}
