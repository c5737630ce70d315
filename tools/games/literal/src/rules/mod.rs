//! Each game as its statement gives it: positions and legal moves, and no theorem.
//!
//! Piles, rows and pieces are indexed from 0. A position is seen by the player about to move.

mod bash;
mod beans;
mod black_and_white;
mod cells;
mod chomp;
mod coins;
mod corners;
mod discard_and_share;
mod discard_and_split;
mod division;
mod divisors;
mod end_nim;
mod fibonacci;
mod forced_nim;
mod geography;
mod hackenbush;
mod nim;
mod nim_k;
mod northcott;
mod octal;
mod pebbles;
mod primes;
mod scoring;
mod silver_dollar;
mod staircase;
mod strip;
mod subtraction;
mod turning;
mod wythoff;

use std::fmt::Debug;
use std::hash::Hash;

pub use bash::Bash;
pub use beans::Beans;
pub use black_and_white::{BlackAndWhite, Pieces};
pub use cells::Cell;
pub use chomp::Chomp;
pub use coins::Coins;
pub use corners::Corners;
pub use discard_and_share::DiscardAndShare;
pub use discard_and_split::DiscardAndSplit;
pub use division::Division;
pub use divisors::Divisors;
pub use end_nim::EndNim;
pub use fibonacci::{Fibonacci, FibonacciPile};
pub use forced_nim::{ForcedNim, ForcedPiles};
pub use geography::Geography;
pub use hackenbush::{Edge, Hackenbush};
pub use nim::{MisereNim, Nim, Take};
pub use nim_k::NimK;
pub use northcott::Northcott;
pub use octal::{Break, Octal};
pub use pebbles::Pebbles;
pub use primes::Primes;
pub use scoring::Scoring;
pub use silver_dollar::SilverDollar;
pub use staircase::Staircase;
pub use strip::{Slide, Strip};
pub use subtraction::Subtraction;
pub use turning::Turning;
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
