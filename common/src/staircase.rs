//! Staircase Nim: move stones one step down; stones on the ground are out of play.

use crate::Grundy;

/// The value of a staircase, given the stones from its top step down to step 1: Nim on the odd
/// steps.
///
/// ```
/// assert_eq!(common::staircase_nim([7, 5, 9, 2]), 5 ^ 2);
/// ```
pub fn staircase_nim(from_the_top: impl IntoIterator<Item = u64>) -> Grundy {
    // Each step is step 1 until the next arrives, which makes odd steps even and even ones odd.
    let (mut odd, mut even) = (0, 0);
    for stones in from_the_top {
        (odd, even) = (even ^ stones, odd);
    }
    odd
}
