//! Discard and share: throw away stones from one pile, then hand any of its rest to other piles.
//!
//! The game is lost exactly when the non-empty piles fall into equal pairs. No move keeps them
//! paired. From any other position, the largest pile has enough stones to pair up all the piles.

/// Whether the non-empty piles fall into equal pairs, which is when the game is lost. O(n log n).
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
