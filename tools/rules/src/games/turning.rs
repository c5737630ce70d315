use crate::game::Game;
use crate::pieces::{Cell, toggled};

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
