//! Staircase Nim: move stones one step down; stones on the ground are out of play.

use crate::{Grundy, nim_sum};

/// The SG value of a staircase, which is the xor of its odd steps. Give the numbers of stones in
/// order from the top step down to step 1.
///
/// ```
/// assert_eq!(common::staircase_nim([7, 5, 9, 2]), 5 ^ 2);
/// ```
pub fn staircase_nim(from_the_top: impl IntoIterator<Item = u64>) -> Grundy {
    let steps: Vec<u64> = from_the_top.into_iter().collect();
    let odd_steps = steps.into_iter().rev().step_by(2);
    nim_sum(odd_steps)
}
