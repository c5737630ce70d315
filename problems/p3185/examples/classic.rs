//! Luogu P3185, bean splitting, directly from the Sprague-Grundy theorem. Each bean is an
//! independent game. Find its SG value with `mex`, and then try every move. O(n³) per case.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use proconio::input;

/// The least number that is not in `values`.
fn mex(values: &HashSet<usize>) -> usize {
    (0..).find(|value| !values.contains(value)).unwrap()
}

/// The pairs of piles j ≤ k that a bean in pile `i` can split into, in increasing order.
fn splits(i: usize, n: usize) -> impl Iterator<Item = (usize, usize)> {
    iproduct!(i + 1..n, i + 1..n).filter(|(j, k)| j <= k)
}

/// The SG value of one bean in each of `n` piles.
fn bean_values(n: usize) -> Vec<usize> {
    let mut grundy = vec![0; n];
    for i in (0..n).rev() {
        let options = splits(i, n).map(|(j, k)| grundy[j] ^ grundy[k]).collect();
        grundy[i] = mex(&options);
    }
    grundy
}

fn winning_moves(piles: &[u32]) -> Vec<[usize; 3]> {
    let n = piles.len();
    let grundy = bean_values(n);
    // Two beans in one pile cancel.
    let total = (0..n).filter(|&i| piles[i] % 2 == 1).fold(0, |xor, i| xor ^ grundy[i]);
    let mut moves = Vec::new();
    for i in (0..n).filter(|&i| piles[i] > 0) {
        for (j, k) in splits(i, n) {
            if total ^ grundy[i] ^ grundy[j] ^ grundy[k] == 0 {
                moves.push([i, j, k]);
            }
        }
    }
    moves
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, piles: [u32; n] }
        let moves = winning_moves(&piles);
        match moves.first() {
            Some(first) => println!("{}", first.iter().join(" ")),
            None => println!("-1 -1 -1"),
        }
        println!("{}", moves.len());
    }
}
