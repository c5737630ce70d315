//! A board as a graph, for the referees of the matching games. Cells count from 0, row by row.

/// For each open cell, the open cells that share a side with it.
pub fn neighbours(rows: usize, columns: usize, is_open: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let around = |cell: usize| {
        let (row, column) = (cell / columns, cell % columns);
        let sides = [
            (row > 0).then(|| cell - columns),
            (column > 0).then(|| cell - 1),
            (column + 1 < columns).then(|| cell + 1),
            (row + 1 < rows).then(|| cell + columns),
        ];
        sides.into_iter().flatten().filter(|&next| is_open(cell) && is_open(next)).collect()
    };
    (0..rows * columns).map(around).collect()
}
