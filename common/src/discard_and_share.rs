//! Discard and share: remove stones from one pile, then move any of the rest to other piles.
//!
//! A position is lost exactly when the non-empty piles form equal pairs. Every move breaks the
//! pairing. In any other position, the largest pile has enough stones to make all the pairs.

/// Whether the non-empty piles form equal pairs, which means that the position is lost. O(n log n).
///
/// ```
/// assert!(common::piles_pair_up(vec![4, 1, 0, 1, 4]));
/// assert!(!common::piles_pair_up(vec![2, 1, 3]));
/// assert!(!common::piles_pair_up(vec![2, 2, 2]));
/// ```
pub fn piles_pair_up(mut piles: Vec<u64>) -> bool {
    piles.retain(|&pile| pile > 0);
    piles.sort_unstable();
    piles.chunks(2).all(|pair| matches!(pair, [one, other] if one == other))
}
