//! SG values (Grundy values), computed directly from their definition.

/// An SG value: the size of the Nim pile that is equivalent to a position. 0 means a P-position.
pub type Grundy = u64;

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
