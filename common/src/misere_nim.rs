//! Nim with the opposite goal.

use crate::nim_sum;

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
