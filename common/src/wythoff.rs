//! Wythoff's game: take any number from one of two piles, or the same number from both.

/// The one lost pair whose piles are `difference` apart, smaller pile first: ⌊difference · φ⌋.
///
/// The square root is exact, where a float is not. `difference` may be up to 7·10^18.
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
