//! AtCoder AGC002 E, Candy Piles. Sorted from largest to smallest, the piles form a diagram, and
//! the game is a walk over its cells. All cells on a diagonal have the same outcome, so we look at
//! the last cell of the main diagonal. It is lost exactly when the numbers of cells to its right
//! and below it are both even. O(n).

use std::cmp::Reverse;

use common::io::{MAX_VALUE, number, print_line, single_case};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// The number of cells on the main diagonal: the largest s such that s piles hold at least s each.
fn diagonal_length(piles: &[u64]) -> usize {
    // The diagonal is no longer than the number of piles, so all larger sizes can count as equal.
    let mut of_size = vec![0; piles.len() + 1];
    for &pile in piles {
        of_size[pile.min(piles.len() as u64) as usize] += 1;
    }
    let (mut length, mut at_least) = (piles.len(), of_size[piles.len()]);
    while at_least < length {
        length -= 1;
        at_least += of_size[length];
    }
    length
}

/// The numbers of cells to the right of, and below, the last cell of the main diagonal.
fn arm_and_leg(mut piles: Vec<u64>) -> (u64, usize) {
    let side = diagonal_length(&piles);
    let (_, &mut last_row, below) =
        piles.select_nth_unstable_by_key(side - 1, |&pile| Reverse(pile));
    (last_row - side as u64, below.iter().filter(|&&pile| pile == side as u64).count())
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 1..=MAX_VALUE).times(count),
        }
        let (arm, leg) = arm_and_leg(piles);
        print_line(if arm % 2 == 1 || leg % 2 == 1 { "First" } else { "Second" });
    });
}
