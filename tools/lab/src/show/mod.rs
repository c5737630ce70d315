//! Positions and sums as plain text.

pub mod draw;
pub mod working;
