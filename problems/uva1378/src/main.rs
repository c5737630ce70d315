//! UVa 1378, stone splitting. Each stone is an independent game, and a move wins if it makes the
//! xor of their SG values 0. Trying the moves in order takes O(n³) per case.

use common::io::{cases_until_zero, number, print_line};
use common::{Grundy, mex, nim_sum};
use itertools::iproduct;
use proconio::input;

const MAX_PILES: usize = 100;

/// The SG value of one stone in each pile of the longest row. A value depends only on the piles
/// after it, so the last n entries serve a row of n piles.
fn stone_values() -> Vec<Grundy> {
    let mut values = vec![0; MAX_PILES];
    for pile in (0..MAX_PILES).rev() {
        // A move turns the stone into two stones in later piles, which are a sum of two games.
        let later = &values[pile + 1..];
        values[pile] = mex(iproduct!(later, later).map(|(one, other)| one ^ other));
    }
    values
}

/// The smallest winning move. A stone leaves pile i, and piles j and k each gain one.
fn first_winning_move(piles: &[u64], values: &[Grundy]) -> Option<(usize, usize, usize)> {
    let n = piles.len();
    // Two stones in one pile cancel, so only the odd piles count.
    let total = nim_sum((0..n).filter(|&i| piles[i] % 2 == 1).map(|i| values[i]));
    if total == 0 {
        return None;
    }
    for i in (0..n).filter(|&i| piles[i] > 0) {
        for j in i + 1..n {
            for k in j..n {
                if values[i] ^ values[j] ^ values[k] == total {
                    return Some((i, j, k));
                }
            }
        }
    }
    unreachable!("a position whose SG value is not 0 has a winning move")
}

fn main() {
    let values = stone_values();
    let mut game = 0;
    cases_until_zero(|source| {
        input! {
            from source,
            n: with number("the number of piles", 1..=MAX_PILES),
            piles: [u64; n],
        }
        game += 1;
        match first_winning_move(&piles, &values[MAX_PILES - n..]) {
            Some((i, j, k)) => print_line(format!("Game {game}: {i} {j} {k}")),
            None => print_line(format!("Game {game}: -1 -1 -1")),
        }
    });
}
