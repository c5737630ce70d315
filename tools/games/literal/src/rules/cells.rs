/// A row and a column.
pub type Cell = (u64, u64);

/// A sorted set of cells, with each of `turned` added if it was absent and removed if not.
pub(super) fn toggled(cells: &[Cell], turned: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut result = Vec::with_capacity(cells.len() + 2);
    result.extend(cells);
    for cell in turned {
        match result.binary_search(&cell) {
            Ok(index) => drop(result.remove(index)),
            Err(index) => result.insert(index, cell),
        }
    }
    result
}
