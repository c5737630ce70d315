//! How to win at Nim.

use crate::nim_sum;

/// A winning move, as the index of the first pile that has one and the new size of that pile.
/// `None` if the position is lost.
///
/// ```
/// assert_eq!(common::nim_move(&[3, 6, 9]), Some((2, 5)));
/// assert_eq!(common::nim_move(&[3, 5, 6]), None);
/// ```
pub fn nim_move(piles: &[u64]) -> Option<(usize, u64)> {
    let sum = nim_sum(piles.iter().copied());
    let index = piles.iter().position(|&pile| (pile ^ sum) < pile)?;
    Some((index, piles[index] ^ sum))
}
