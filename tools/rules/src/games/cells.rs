//! Games in which a move toggles some cells of a grid.

use itertools::{Itertools, iproduct};

use super::Game;

/// A row and a column.
pub type Cell = (u64, u64);

/// A sorted set of cells, with each of `turned` added if it was absent and removed if not.
fn toggled(cells: &[Cell], turned: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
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

/// Turn a face-up piece, together with any one earlier piece of its row or of its column.
/// Rows and columns are numbered from 0.
#[derive(Clone, Copy)]
pub struct Turning;

impl Game for Turning {
    /// The face-up pieces, sorted.
    type Position = Vec<Cell>;
    /// The face-up piece, then the earlier one.
    type Move = (Cell, Cell);

    fn moves(&self, face_up: &Vec<Cell>) -> impl Iterator<Item = (Cell, Cell)> {
        face_up.iter().flat_map(|&(x, y)| {
            let earlier = (0..x).map(move |a| (a, y)).chain((0..y).map(move |b| (x, b)));
            earlier.map(move |other| ((x, y), other))
        })
    }

    fn after(&self, face_up: &Vec<Cell>, &(piece, other): &(Cell, Cell)) -> Vec<Cell> {
        toggled(face_up, [piece, other])
    }
}

/// Choose a rectangle whose far corner is lit, and toggle its distinct corners (hdu3404).
/// Rows and columns are numbered from 1.
#[derive(Clone, Copy)]
pub struct Corners;

impl Game for Corners {
    /// The lit cells, sorted.
    type Position = Vec<Cell>;
    /// The far corner, then the near one.
    type Move = (Cell, Cell);

    fn moves(&self, lit: &Vec<Cell>) -> impl Iterator<Item = (Cell, Cell)> {
        lit.iter().flat_map(|&far| iproduct!(1..=far.0, 1..=far.1).map(move |near| (far, near)))
    }

    fn after(&self, lit: &Vec<Cell>, &(far, near): &(Cell, Cell)) -> Vec<Cell> {
        let mut corners = [near, (near.0, far.1), (far.0, near.1), far];
        corners.sort_unstable();
        toggled(lit, corners.into_iter().dedup())
    }
}
