//! Luogu P1247, Nim with a winning move. Xor a pile with the xor of all the piles. If the result is
//! smaller than the pile, reducing the pile to that size wins. O(n).

use common::io::{number, print_line, print_numbers, single_case};
use common::nim_sum;
use proconio::input;

/// The index of the first pile that has a winning move, and how many matches that move takes.
fn winning_move(piles: &[u64]) -> Option<(usize, u64)> {
    let sum = nim_sum(piles.iter().copied());
    let index = piles.iter().position(|&pile| (pile ^ sum) < pile)?;
    let left = piles[index] ^ sum;
    Some((index, piles[index] - left))
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            n: with number("the number of piles", 0..=10_000_000),
            mut piles: [u64; n],
        }
        match winning_move(&piles) {
            Some((index, taken)) => {
                print_line(format!("{taken} {}", index + 1));
                piles[index] -= taken;
                print_numbers(piles);
            }
            None => print_line("lose"),
        }
    });
}
