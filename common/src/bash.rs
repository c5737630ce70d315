//! Bash's game: take between one stone and a fixed maximum from a single pile.

/// A pile is lost exactly when it is a multiple of `max_take + 1`, which must fit in a `u64`.
///
/// ```
/// assert!(common::bash_loses(4, 3));
/// assert!(!common::bash_loses(23, 2));
/// ```
pub fn bash_loses(stones: u64, max_take: u64) -> bool {
    stones % (max_take + 1) == 0
}
