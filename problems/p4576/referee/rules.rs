//! The chase, with a clock: one player, the hunter, may make only so many more moves. The hunter
//! wins this game exactly when they can force a capture in that many moves of the real one.

use referee::literal::rules::Game;

pub type Cell = [u64; 2];

pub const WHITE: usize = 0;
pub const BLACK: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Position {
    pub side: u64,
    pub pieces: [Cell; 2],
    pub turn: usize,
    pub hunter: usize,
    pub moves_left: u64,
}

pub struct Chase;

impl Game for Chase {
    type Position = Position;
    type Move = Cell;

    fn moves(&self, position: &Position) -> impl Iterator<Item = Cell> {
        let Position { side, pieces, turn, hunter, moves_left } = *position;
        let is_over = pieces[WHITE] == pieces[BLACK] || turn == hunter && moves_left == 0;
        let ([row, column], reach) = (pieces[turn], if turn == WHITE { 1 } else { 2 });
        let in_line = (1..=side).flat_map(move |at| [[at, column], [row, at]]);
        in_line.filter(move |to| {
            !is_over && (1..=reach).contains(&(to[0].abs_diff(row) + to[1].abs_diff(column)))
        })
    }

    fn after(&self, position: &Position, &to: &Cell) -> Position {
        let mut next = Position { turn: 1 - position.turn, ..*position };
        next.pieces[position.turn] = to;
        next.moves_left -= u64::from(position.turn == position.hunter);
        next
    }
}
