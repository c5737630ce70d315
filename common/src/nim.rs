//! Nim: take any positive number of stones from one pile.

use crate::Grundy;

/// The SG value of a sum of games is the xor of their SG values. A Nim pile's value is its size.
///
/// ```
/// assert_eq!(common::nim_sum([3, 5]), 6);
/// assert_eq!(common::nim_sum([3, 5, 6]), 0);
/// ```
pub fn nim_sum(values: impl IntoIterator<Item = Grundy>) -> Grundy {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}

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

/// Whether the position is lost in misère Nim, where taking the last stone loses. The answer is the
/// same as in Nim, but it is the opposite when no pile has more than 1 stone.
///
/// ```
/// assert!(common::misere_nim_loses(&[1, 1, 1]));
/// assert!(common::misere_nim_loses(&[2, 2]));
/// assert!(!common::misere_nim_loses(&[1, 1]));
/// ```
pub fn misere_nim_loses(piles: &[u64]) -> bool {
    let has_large_pile = piles.iter().any(|&pile| pile > 1);
    let loses_nim = nim_sum(piles.iter().copied()) == 0;
    if has_large_pile { loses_nim } else { !loses_nim }
}
