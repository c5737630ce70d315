use itertools::{Itertools, iproduct};

use super::Game;
use super::cells::{Cell, toggled};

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
