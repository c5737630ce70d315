//! Luogu P2599, End-Nim, by the classic recurrence over intervals. O(n²) per case.
//!
//! `left[i][j]` is the one size of pile that makes piles i to j lost when it is added on their
//! left, and `right[i][j]` is the same on their right. A size of 0 means no pile.

use proconio::input;

/// An interval becomes lost if we add a pile `near` at one end, or a pile `far` at the other. After
/// `pile` is added at the far end, this returns the size to add at the near end to make it lost.
fn losing_size(near: u32, far: u32, pile: u32) -> u32 {
    if pile == far {
        0
    } else if far < pile && pile <= near {
        pile - 1
    } else if near <= pile && pile < far {
        pile + 1
    } else {
        pile
    }
}

fn starter_loses(piles: &[u32]) -> bool {
    let n = piles.len();
    let mut left = vec![vec![0; n]; n];
    let mut right = vec![vec![0; n]; n];
    for i in (0..n).rev() {
        // Two piles are Nim, which is lost when they are equal.
        left[i][i] = piles[i];
        right[i][i] = piles[i];
        for j in i + 1..n {
            left[i][j] = losing_size(left[i][j - 1], right[i][j - 1], piles[j]);
            right[i][j] = losing_size(right[i + 1][j], left[i + 1][j], piles[i]);
        }
    }
    n > 1 && piles[0] == left[1][n - 1]
}

fn main() {
    input! { cases: usize }
    for _ in 0..cases {
        input! { n: usize, piles: [u32; n] }
        println!("{}", if starter_loses(&piles) { 0 } else { 1 });
    }
}
