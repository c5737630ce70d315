use referee::literal::rules::Game;
use referee::prelude::iproduct;

/// Turn a square whose bottom-right cell is white.
pub struct TurningSquares;

/// A board of at most 8 × 8, with a bit for each white cell.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Board {
    pub size: u64,
    pub largest_side: u64,
    pub white: u64,
}

/// The bits of a rectangle's cells.
pub fn cells([top, left, bottom, right]: [u64; 4]) -> u64 {
    let first_row: u64 = (1 << right) - (1 << (left - 1));
    (top - 1..bottom).map(|row| first_row << (8 * row)).sum()
}

impl Game for TurningSquares {
    type Position = Board;
    /// The bits of the square.
    type Move = u64;

    fn moves(&self, board: &Board) -> impl Iterator<Item = u64> {
        iproduct!(1..=board.size, 1..=board.size, 1..=board.largest_side)
            .filter(|&(row, column, side)| side <= row.min(column))
            .filter(|&(row, column, _)| board.white & cells([row, column, row, column]) != 0)
            .map(|(row, column, side)| cells([row + 1 - side, column + 1 - side, row, column]))
    }

    fn after(&self, board: &Board, square: &u64) -> Board {
        Board { white: board.white ^ square, ..*board }
    }
}
