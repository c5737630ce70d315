//! A table of SG values, computed directly from their definition.

use crate::{Grundy, mex};

/// The values of the positions `0..length` of a game whose moves lead to smaller positions.
///
/// `options(position, earlier)` gives the values that one move can reach, where `earlier` holds
/// the values of `0..position`.
///
/// ```
/// // Take one or two stones.
/// let table = common::grundy_table(7, |stones, earlier| earlier[stones.saturating_sub(2)..].to_vec());
/// assert_eq!(table, [0, 1, 2, 0, 1, 2, 0]);
/// ```
pub fn grundy_table(
    length: usize,
    mut options: impl FnMut(usize, &[Grundy]) -> Vec<Grundy>,
) -> Vec<Grundy> {
    let mut table = Vec::with_capacity(length);
    for position in 0..length {
        table.push(mex(options(position, &table)));
    }
    table
}
