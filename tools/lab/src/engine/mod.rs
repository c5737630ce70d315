//! What works for every game.
//!
//! A game implements [`Playable`] and has an [`Entry`]. The entry opens a typed position as a
//! [`Board`], which hides the game's types. A board can be explained, or played in a [`Session`].

mod analysis;
mod board;
mod entry;
mod filler;
mod playable;
mod session;

pub use analysis::{Analysis, Method, Scores, Source};
pub use board::{Board, Explanation, Opened, Played};
pub use entry::Entry;
pub(crate) use filler::{Filler, LONGEST_ROW, Sizes, WIDEST_GRID, rows_of, sets_of};
pub use playable::Playable;
pub(crate) use playable::brief_search;
pub use session::{Ending, Player, Points, Reply, Session};
