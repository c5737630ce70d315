//! `cargo game`: [`lab`] adds each game's theory, words and pictures to its literal [`rules`].

pub mod lab;
pub mod periodic;
pub mod sums;
pub mod table;

pub use literal::{rules, search};
