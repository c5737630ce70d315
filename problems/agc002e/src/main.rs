//! AtCoder AGC002 E, Candy Piles. Sorted from largest to smallest, the piles form a diagram, and
//! the game is a walk over its cells. All cells on a diagonal have the same outcome, so we look at
//! the last cell of the main diagonal. It is lost exactly when the numbers of cells to its right
//! and below it are both even. O(n log n).

use std::cmp::Reverse;

use common::io::{number, print_line, single_case};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// The numbers of cells to the right of, and below, the last cell of the main diagonal.
fn arm_and_leg(mut piles: Vec<u64>) -> (u64, usize) {
    piles.sort_unstable_by_key(|&pile| Reverse(pile));
    // Rows count from 0, so a row reaches the diagonal if it is longer than its number.
    let diagonal = (0..piles.len()).take_while(|&row| piles[row] > row as u64).count();
    let arm = piles[diagonal - 1] - diagonal as u64;
    let leg = piles[diagonal..].iter().filter(|&&pile| pile == diagonal as u64).count();
    (arm, leg)
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 1..=u64::MAX).times(count),
        }
        let (arm, leg) = arm_and_leg(piles);
        print_line(if arm % 2 == 1 || leg % 2 == 1 { "First" } else { "Second" });
    });
}
