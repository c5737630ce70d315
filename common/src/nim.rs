//! Nim: take any positive number of stones from one pile.

use crate::Grundy;

/// The value of a sum of games: the xor of their values. A Nim pile is worth its size.
///
/// ```
/// assert_eq!(common::nim_sum([3, 5]), 6);
/// assert_eq!(common::nim_sum([3, 5, 6]), 0);
/// ```
pub fn nim_sum(values: impl IntoIterator<Item = Grundy>) -> Grundy {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

/// The first pile that a winning move can take from, and the size to leave it at. `None` if the
/// position is lost.
///
/// ```
/// assert_eq!(common::nim_move(&[3, 6, 9]), Some((2, 5)));
/// assert_eq!(common::nim_move(&[3, 5, 6]), None);
/// ```
pub fn nim_move(piles: &[u64]) -> Option<(usize, u64)> {
    let sum = nim_sum(piles.iter().copied());
    let index = piles.iter().position(|&pile| pile ^ sum < pile)?;
    Some((index, piles[index] ^ sum))
}

/// Whether the position is lost when taking the last stone loses: as in Nim, unless no pile
/// exceeds 1.
///
/// ```
/// assert!(common::misere_nim_loses(&[1, 1, 1]));
/// assert!(common::misere_nim_loses(&[2, 2]));
/// assert!(!common::misere_nim_loses(&[1, 1]));
/// ```
pub fn misere_nim_loses(piles: &[u64]) -> bool {
    let has_large_pile = piles.iter().any(|&pile| pile > 1);
    has_large_pile == (nim_sum(piles.iter().copied()) == 0)
}
