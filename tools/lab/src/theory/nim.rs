//! The winning moves of Nim and of Moore's Nim.

use common::nim_move;
use itertools::Itertools;
use rules::Take;

/// The winning move of Nim on these piles.
pub fn nim_take(piles: &[u64]) -> Option<Take> {
    nim_move(piles).map(|(pile, left)| Take { pile, stones: piles[pile] - left })
}

/// The move that makes the ones of every binary column a multiple of `max_piles + 1`. It is empty
/// if they are already.
pub fn moore_takes(max_piles: usize, piles: &[u64]) -> Vec<Take> {
    let modulus = max_piles + 1;
    let mut sizes = piles.to_vec();
    // Once a pile has lost a high bit, its lower bits may be anything. They start as zeros.
    let mut lowered: Vec<usize> = Vec::new();
    for bit in (0..u64::BITS).rev().map(|place| 1 << place) {
        let ones = sizes.iter().positions(|size| size & bit != 0).collect_vec();
        let excess = ones.len() % modulus;
        if excess > 0 && modulus - excess <= lowered.len() {
            for &pile in &lowered[..modulus - excess] {
                sizes[pile] |= bit;
            }
        } else {
            // Too few are lowered to fill the column up, so there is room to lower these.
            for &pile in &ones[..excess] {
                sizes[pile] &= !(bit | (bit - 1));
                lowered.push(pile);
            }
        }
    }
    let take = |pile| Take { pile, stones: piles[pile] - sizes[pile] };
    lowered.into_iter().sorted().map(take).collect()
}
