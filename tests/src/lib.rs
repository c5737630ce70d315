//! The harness that each problem's `tests/cases.rs` and `tests/limits.rs` call. Those files live in
//! the problems' own packages because cargo builds a binary only for the tests of its own package.

mod bad_input;
mod binary;
mod helpers;
mod player;
mod report;
mod script;
mod solution;
mod stored;

pub use anyhow::{Context, Result, bail, ensure};
pub use catalogue::Framing;

pub use binary::relocated;
pub use player::Player;
pub use solution::Solution;
pub use stored::{Accepts, Interacts};
