//! Luogu P3185, bean splitting. Each bean is an independent game, and a move wins if it makes the
//! xor of their SG values 0. Trying every move takes O(n³) per case.

use common::io::{counted_cases, number, print_line};
use common::{Grundy, mex, nim_sum};
use itertools::iproduct;
use proconio::input;

const MAX_PILES: usize = 100;

/// The SG value of one bean in each pile of the longest row. A value depends only on the piles
/// after it, so the last n entries serve a row of n piles.
fn bean_values() -> Vec<Grundy> {
    let mut values = vec![0; MAX_PILES];
    for pile in (0..MAX_PILES).rev() {
        // A move turns the bean into two beans in later piles, which are a sum of two games.
        let later = &values[pile + 1..];
        values[pile] = mex(iproduct!(later, later).map(|(one, other)| one ^ other));
    }
    values
}

/// Every winning move, in increasing order. A bean leaves pile i, and piles j and k each gain one.
fn winning_moves(piles: &[u64], values: &[Grundy]) -> Vec<(usize, usize, usize)> {
    let n = piles.len();
    // Two beans in one pile cancel, so only the odd piles count.
    let total = nim_sum((0..n).filter(|&i| piles[i] % 2 == 1).map(|i| values[i]));
    if total == 0 {
        return Vec::new();
    }
    let mut moves = Vec::new();
    for i in (0..n).filter(|&i| piles[i] > 0) {
        for j in i + 1..n {
            for k in j..n {
                if values[i] ^ values[j] ^ values[k] == total {
                    moves.push((i, j, k));
                }
            }
        }
    }
    moves
}

fn main() {
    let values = bean_values();
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of piles", 1..=MAX_PILES),
            piles: [u64; n],
        }
        let moves = winning_moves(&piles, &values[MAX_PILES - n..]);
        match moves.first() {
            Some((i, j, k)) => print_line(format!("{i} {j} {k}")),
            None => print_line("-1 -1 -1"),
        }
        print_line(moves.len());
    });
}
