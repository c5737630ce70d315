//! `cargo game`: [`lab`] adds each game's theory, words and pictures to its literal [`rules`].

pub mod lab;
pub mod periodic;
pub mod table;

pub use rules::{self, search};

/// What most of the lab's files use.
pub mod prelude {
    pub use anyhow::{Context, Result, bail, ensure};
    pub use common::io::MAX_VALUE;
    pub use common::{Grundy, nim_sum};
    pub use itertools::Itertools;

    pub(crate) use crate::lab::request::{count, positive, spaced, spaced_pairs, within};
    pub use crate::lab::{Analysis, Entry, Lab, Method, Opened, Request, TableRequest, numbers_in};
    pub(crate) use crate::lab::{LITERAL_SEARCH, draw, takes, working};
    pub use crate::periodic::{Heaps, Period, Sequence};
    pub use crate::rules::*;
    pub use crate::search::{Backward, Minimax, Outcome, Search};
    pub use crate::table::{Axis, Body, Grid, Shows, Table};
    pub(crate) use crate::table::{Filler, rows_of, sets_of};

    /// The largest size in a table that is one row, and in any other.
    pub const LONGEST_ROW: u64 = 1_000_000;
    pub const WIDEST_GRID: u64 = 1000;
}

/// Compiles and runs the programs of the guide's last chapter.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/guide/15-a-game-of-your-own.md")]
struct AGameOfYourOwn;
