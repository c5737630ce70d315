//! The games as their statements give them, and searches that know no theorem.
//!
//! This is a crate of its own so that it cannot call `common` or a strategy, to which it bears
//! witness, and so that the judge is not rebuilt when they change.

pub mod rules;
pub mod search;
