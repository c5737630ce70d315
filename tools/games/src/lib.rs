//! `cargo game`: [`lab`] adds each game's theory, words and pictures to its literal [`rules`].

pub mod lab;
pub mod periodic;
pub mod table;

pub use literal::{rules, search};

/// Compiles and runs the programs of the guide's last chapter.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/guide/15-a-game-of-your-own.md")]
struct AGameOfYourOwn;
