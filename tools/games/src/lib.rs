//! The games behind the problems.
//!
//! [`rules`] and [`search`] know no theorem and never call `common`, so they can bear witness to
//! the solutions. The rest is `cargo game`: [`lab`] adds each game's theory, words and pictures.

pub mod lab;
pub mod periodic;
pub mod rules;
pub mod search;
pub mod sums;
pub mod table;
