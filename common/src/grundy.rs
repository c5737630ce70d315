//! The SG value (Grundy value) of a position is the mex of the values of its options.

use crate::Grundy;

/// The least value that is missing from `values`, in linear time.
///
/// ```
/// assert_eq!(common::mex([0, 1, 3, 1]), 2);
/// assert_eq!(common::mex([1, 0]), 2);
/// assert_eq!(common::mex([1 << 60]), 0);
/// ```
pub fn mex(values: impl IntoIterator<Item = Grundy>) -> Grundy {
    let values: Vec<Grundy> = values.into_iter().collect();
    // The mex of n values is at most n, so larger values do not matter.
    let mut present = vec![false; values.len()];
    for &value in &values {
        if value < values.len() as Grundy {
            present[value as usize] = true;
        }
    }
    present.iter().take_while(|&&found| found).count() as Grundy
}
