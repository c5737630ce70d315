//! The game as the statement gives it, on the whole board.

use referee::literal::rules::Game;

pub const EMPTY: u64 = 0;
pub const WHITE: u64 = 1;
pub const BLACK: u64 = 2;

pub struct AdvanceOrEat;

impl Game for AdvanceOrEat {
    /// The rows from the top, and the colour of the player to move.
    type Position = (Vec<Vec<u64>>, u64);
    /// The row and the column of a piece. One's own piece advances, and another is eaten.
    type Move = (usize, usize);

    fn moves(&self, (rows, mover): &Self::Position) -> impl Iterator<Item = Self::Move> {
        let cells = (0..rows.len()).flat_map(|row| (0..rows.len()).map(move |at| (row, at)));
        cells.filter(move |&(row, at)| match rows[row][at] {
            EMPTY => false,
            piece if piece == *mover => row > 0 && rows[row - 1][at] == EMPTY,
            _ => true,
        })
    }

    fn after(&self, (rows, mover): &Self::Position, &(row, at): &Self::Move) -> Self::Position {
        let mut rows = rows.clone();
        if rows[row][at] == *mover {
            rows[row - 1][at] = *mover;
        }
        rows[row][at] = EMPTY;
        (rows, WHITE + BLACK - mover)
    }
}
