//! A referee knows one problem's statement. It writes valid inputs, answers them without the
//! solution, and shrinks an input that a program fails. See docs/referees.md.
//!
//! Each referee is a small program in `problems/ID/referee`. It implements [`Referee`], and its
//! `main` calls [`serve()`], which does the rest of the work with that trait's functions.

mod circle;
mod fields;
pub mod growth;
mod player;
mod random;
mod reader;
mod referee;
mod serve;
pub mod shapes;
pub mod shrink;
mod size;
mod writer;

pub use referee::Referee;
pub use serve::serve;

/// The literal rules of games, and the searches that an oracle runs on them.
pub mod literal {
    pub use rules::{self, search};
}

/// What nearly every referee uses. The library's own files name what they import.
pub mod prelude {
    pub use std::process::ExitCode;

    pub use anyhow::{Context, Result, bail, ensure};
    pub use catalogue::Framing;
    pub use catalogue::protocol::Judging;
    pub use itertools::{Itertools, iproduct};
    pub use rules::search::{Outcome, Search};

    pub use crate::growth::{self, Family};
    pub use crate::player::Player;
    pub use crate::random::Random;
    pub use crate::reader::Reader;
    pub use crate::referee::{Attacks, MODEST_BYTES, Referee, Searched};
    pub use crate::shapes::piles::{self, rows, runs};
    pub use crate::size::Size;
    pub use crate::writer::Writer;
}
