//! Wythoff's game: take any number from one of two piles, or the same number from both.

/// The only P-position whose piles differ by `difference`, smaller pile (⌊difference · φ⌋) first.
///
/// It uses an integer square root, because a float is not exact. `difference` may be up to 7·10^18.
///
/// ```
/// assert_eq!(common::wythoff_pair(2), (3, 5));
/// assert_eq!(common::wythoff_pair(102_334_155), (165_580_140, 267_914_295));
/// ```
pub fn wythoff_pair(difference: u64) -> (u64, u64) {
    let wide = u128::from(difference);
    let smaller = ((wide + (5 * wide * wide).isqrt()) / 2) as u64;
    (smaller, smaller + difference)
}
