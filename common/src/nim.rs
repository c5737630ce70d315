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
