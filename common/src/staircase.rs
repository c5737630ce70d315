//! Staircase Nim: move stones one step down; stones on the ground are out of play.

use crate::Grundy;

/// The SG value of a staircase, which is the xor of its odd steps. Give the numbers of stones in
/// order from the top step down to step 1.
///
/// ```
/// assert_eq!(common::staircase_nim([7, 5, 9, 2]), 5 ^ 2);
/// ```
pub fn staircase_nim(from_the_top: impl IntoIterator<Item = u64>) -> Grundy {
    // The newest step counts as step 1, so each new step swaps the odd and the even steps.
    let (mut odd, mut even) = (0, 0);
    for stones in from_the_top {
        (odd, even) = (even ^ stones, odd);
    }
    odd
}
