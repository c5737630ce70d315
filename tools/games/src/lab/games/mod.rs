//! One file for each game.

mod bash;
mod beans;
mod black_and_white;
mod chomp;
mod coins;
mod corners;
mod discard_and_share;
mod division;
mod divisors;
mod e_and_d;
mod end_nim;
mod fibonacci;
mod forced_nim;
mod geography;
mod graph;
mod grundy;
mod hackenbush;
mod hackenbush_move;
mod heaps;
mod misere_nim;
mod nim;
mod nim_k;
mod northcott;
mod octal;
mod pebbles;
mod primes;
mod scoring;
mod silver_dollar;
mod staircase;
mod strip;
mod subtraction;
mod turning;
mod wythoff;

pub use geography::Geography;
pub use graph::Graph;
pub use grundy::GrundysGame;

/// What the games' files share.
mod prelude {
    pub use anyhow::{Context, Result, bail, ensure};
    pub use common::io::MAX_VALUE;
    pub use common::{Grundy, nim_sum};
    pub use itertools::Itertools;

    pub(super) use crate::lab::request::{count, positive, spaced, spaced_pairs, within};
    pub use crate::lab::{Analysis, Entry, Lab, Method, Opened, Request, TableRequest, numbers_in};
    pub(super) use crate::lab::{LITERAL_SEARCH, draw, takes, working};
    pub use crate::periodic::{Heaps, Period, Sequence};
    pub use crate::rules::*;
    pub use crate::search::{Backward, Minimax, Outcome, Search};
    pub use crate::table::{Axis, Body, Grid, Shows, Table};
    pub(super) use crate::table::{Filler, rows_of, sets_of};

    /// The largest size in a table that is one row, and in any other.
    pub const LONGEST_ROW: u64 = 1_000_000;
    pub const WIDEST_GRID: u64 = 1000;
}

/// Every game, from the simplest up.
pub static GAMES: &[super::Entry] = &[
    bash::GAME,
    primes::PRIMES,
    primes::PRIME_POWERS,
    discard_and_share::GAME,
    end_nim::GAME,
    nim::GAME,
    misere_nim::GAME,
    strip::GAME,
    northcott::GAME,
    division::GAME,
    subtraction::GAME,
    octal::GAME,
    grundy::GAME,
    beans::GAME,
    e_and_d::GAME,
    staircase::GAME,
    pebbles::GAME,
    silver_dollar::GAME,
    nim_k::GAME,
    wythoff::GAME,
    fibonacci::GAME,
    chomp::GAME,
    divisors::GAME,
    turning::GAME,
    coins::GAME,
    corners::GAME,
    hackenbush::GAME,
    forced_nim::GAME,
    black_and_white::GAME,
    scoring::GAME,
    graph::GAME,
    geography::GAME,
];
