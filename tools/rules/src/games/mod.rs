//! Each game as its statement gives it: positions and legal moves, and no theorem.
//!
//! Piles, rows and pieces are indexed from 0. A position is seen by the player about to move.

mod beans;
mod cells;
mod chomp;
mod coins;
mod discard_and_share;
mod discard_and_split;
mod division;
mod divisors;
mod geography;
mod hackenbush;
mod octal;
mod one_pile;
mod scoring;
mod slides;
mod takes;
mod wythoff;

use std::fmt::Debug;
use std::hash::Hash;

pub use beans::Beans;
pub use cells::{Cell, Corners, Turning};
pub use chomp::Chomp;
pub use coins::Coins;
pub use discard_and_share::DiscardAndShare;
pub use discard_and_split::DiscardAndSplit;
pub use division::Division;
pub use divisors::Divisors;
pub use geography::Geography;
pub use hackenbush::{Edge, Hackenbush};
pub use octal::{Break, Octal};
pub use one_pile::{Bash, Fibonacci, FibonacciPile, Primes};
pub use scoring::Scoring;
pub use slides::{BlackAndWhite, Northcott, Pieces, SilverDollar, Slide, Strip};
pub use takes::{
    EndNim, ForcedNim, ForcedPiles, MisereNim, Nim, NimK, Pebbles, Staircase, Subtraction, Take,
};
pub use wythoff::Wythoff;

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

/// A copy of `items` with one of them replaced.
fn replaced<T: Clone>(items: &[T], index: usize, item: T) -> Vec<T> {
    let mut items = items.to_vec();
    items[index] = item;
    items
}

/// The piles in order of size, without the empty ones.
fn sorted_piles(mut piles: Vec<u64>) -> Vec<u64> {
    piles.retain(|&pile| pile > 0);
    piles.sort_unstable();
    piles
}
