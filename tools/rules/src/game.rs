//! What the searches need to know of a game.

use std::fmt::Debug;
use std::hash::Hash;

/// A game for two players who move in turn.
pub trait Game {
    type Position: Clone + Eq + Hash + Debug;
    type Move: Clone + Eq + Debug;

    /// Whether making the last move loses. Normally it wins.
    const MISERE: bool = false;

    /// Every legal move. There may be very many, so they are made one at a time.
    fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move>;

    /// What the opponent faces after a legal move.
    fn after(&self, position: &Self::Position, chosen: &Self::Move) -> Self::Position;

    /// One spelling for positions that differ only in what the rules ignore, such as the order of
    /// Nim piles, so that a search visits them once.
    fn canonical(&self, position: Self::Position) -> Self::Position {
        position
    }

    /// The positions that one move can reach.
    fn options(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position> {
        self.moves(position).map(move |chosen| self.after(position, &chosen))
    }
}
