//! The games as their statements give them, and searches that know no theorem.
//!
//! This is a crate of its own so that it cannot call `common` or a strategy: it is the independent
//! witness that they are tested against.

mod games;
pub mod search;

pub use games::*;
