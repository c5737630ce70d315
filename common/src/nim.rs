//! Nim: take any positive number of stones from one pile.

/// An SG value: the size of the Nim pile that is equivalent to a position. 0 means a P-position.
pub type Grundy = u64;

/// The SG value of a sum of games is the xor of their SG values. A Nim pile's value is its size.
///
/// ```
/// assert_eq!(common::nim_sum([3, 5]), 6);
/// assert_eq!(common::nim_sum([3, 5, 6]), 0);
/// ```
pub fn nim_sum(values: impl IntoIterator<Item = Grundy>) -> Grundy {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}
