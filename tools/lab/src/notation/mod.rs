//! Reading and writing numbers and moves.

pub(crate) mod moves;
mod numbers;
mod phrases;

pub use moves::MoveName;
pub use numbers::numbers_in;
pub(crate) use numbers::{COMMAS, MAX_VALUE, positive, within};
pub(crate) use phrases::{NOTHING, count, spaced, spaced_pairs, widest};
