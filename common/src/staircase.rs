//! Staircase Nim: move stones one step down; stones on the ground are out of play.

use crate::{Grundy, nim_sum};

/// The value of a staircase, given the stones on steps 1, 2, 3 and so on: Nim on the odd steps.
///
/// ```
/// assert_eq!(common::staircase_nim([2, 9, 5]), 2 ^ 5);
/// ```
pub fn staircase_nim(steps: impl IntoIterator<Item = u64>) -> Grundy {
    nim_sum(steps.into_iter().step_by(2))
}
