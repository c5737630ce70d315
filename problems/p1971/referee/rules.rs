//! The sliding game: each player slides a piece of their own colour into the gap.

use referee::literal::rules::Game;

pub const WHITE: u8 = b'O';
pub const BLACK: u8 = b'X';
pub const GAP: u8 = b'.';

/// The cells that share a side with each cell.
pub struct Sliding(pub Vec<Vec<usize>>);

pub fn gap(board: &[u8]) -> usize {
    board.iter().position(|&cell| cell == GAP).expect("a board has a gap")
}

impl Game for Sliding {
    /// The board, and the colour of the player about to move.
    type Position = (Vec<u8>, u8);
    type Move = usize;

    fn moves(&self, (board, colour): &Self::Position) -> impl Iterator<Item = usize> {
        self.0[gap(board)].iter().copied().filter(move |&cell| board[cell] == *colour)
    }

    fn after(&self, (board, colour): &Self::Position, &cell: &usize) -> Self::Position {
        let mut next = board.clone();
        next.swap(gap(board), cell);
        (next, if *colour == WHITE { BLACK } else { WHITE })
    }
}
