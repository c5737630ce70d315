//! Discard and share: throw away stones from one pile, then hand any of its rest to other piles.

/// Whether the non-empty piles fall into equal pairs, which is when the game is lost. O(n log n).
///
/// ```
/// assert!(common::piles_pair_up(vec![4, 1, 0, 1, 4]));
/// assert!(common::piles_pair_up(vec![128, 1, 0, 1, 128]));
/// assert!(!common::piles_pair_up(vec![2, 1, 3]));
/// ```
pub fn piles_pair_up(mut piles: Vec<u64>) -> bool {
    if piles.iter().all(|&pile| pile < 128) {
        // Small piles need no sort: each toggles the bit of its size. Bit 0 is the empty piles'.
        return piles.iter().fold(0_u128, |odd_sizes, pile| odd_sizes ^ 1 << pile) <= 1;
    }
    piles.retain(|&pile| pile > 0);
    piles.sort_unstable();
    piles.chunks(2).all(|pair| pair.get(1) == Some(&pair[0]))
}
