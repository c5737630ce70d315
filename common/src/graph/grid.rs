//! A board as a graph.

/// The pairs of open cells that share a side. Cells count from 0, row by row. The graph is
/// bipartite, since each edge joins the two colours of a chessboard.
///
/// ```
/// assert_eq!(common::grid_edges(&[true, true, false, true], 2), [(0, 1), (1, 3)]);
/// ```
pub fn grid_edges(is_open: &[bool], columns: usize) -> Vec<(usize, usize)> {
    let mut edges = Vec::new();
    for cell in (0..is_open.len()).filter(|&cell| is_open[cell]) {
        let right = cell + 1;
        if cell % columns + 1 < columns && is_open[right] {
            edges.push((cell, right));
        }
        let below = cell + columns;
        if below < is_open.len() && is_open[below] {
            edges.push((cell, below));
        }
    }
    edges
}
