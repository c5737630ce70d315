//! A referee knows one problem's statement. It writes legal inputs, answers them without the
//! solution, and shrinks an input that a program fails. See docs/referees.md.
//!
//! Each referee is a small program in `problems/ID/referee`. It implements [`Referee`], and its
//! `main` calls [`serve`].

mod answers;
mod files;
mod format;
pub mod growth;
mod player;
mod random;
mod referee;
mod serve;
pub mod shapes;
pub mod shrink;
mod stream;

pub use referee::Referee;
pub use serve::serve;

/// The literal rules of games, and the searches that an oracle runs on them.
pub mod literal {
    pub use rules::{self, search};
}

/// What nearly every referee uses.
pub mod prelude {
    pub use std::process::ExitCode;

    pub use anyhow::{Context, Result, bail, ensure};
    pub use catalogue::Framing;
    pub use itertools::{Itertools, iproduct};
    pub use rules::search::{Outcome, Search};

    pub use crate::format::{Reader, Writer};
    pub use crate::growth::{self, Family};
    pub use crate::player::Player;
    pub use crate::random::{Random, Size};
    pub use crate::referee::{Attacks, MODEST_BYTES, Referee, Searched};
    pub use crate::shapes::piles::{self, rows, runs};
    pub use catalogue::protocol::Judging;
}
