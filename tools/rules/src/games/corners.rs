use itertools::{Itertools, iproduct};

use crate::game::Game;
use crate::pieces::{Cell, toggled};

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
        lit.iter().flat_map(|&(row, column)| {
            iproduct!(1..=row, 1..=column).map(move |near| ((row, column), near))
        })
    }

    fn after(&self, lit: &Vec<Cell>, &(far, near): &(Cell, Cell)) -> Vec<Cell> {
        let (top, left) = near;
        let (bottom, right) = far;
        let mut corners = [near, (top, right), (bottom, left), far];
        corners.sort_unstable();
        toggled(lit, corners.into_iter().dedup())
    }
}
