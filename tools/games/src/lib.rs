//! The games behind the problems.
//!
//! [`rules`] and [`search`] know no theorem and never call `common`, so they can bear witness to
//! the solutions.

pub mod rules;
pub mod search;
