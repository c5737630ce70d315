//! The small positions that a list goes through.

use std::ops::RangeInclusive;

use itertools::Itertools;

/// Every row of `length` sizes, in dictionary order.
pub fn rows_of(length: usize, sizes: RangeInclusive<u64>) -> impl Iterator<Item = Vec<u64>> {
    itertools::repeat_n(sizes, length).multi_cartesian_product()
}

/// The rows that never decrease, for games in which the order of piles does not matter.
pub fn sets_of(length: usize, sizes: RangeInclusive<u64>) -> impl Iterator<Item = Vec<u64>> {
    sizes.combinations_with_replacement(length)
}
