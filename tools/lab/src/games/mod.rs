//! One file for each game, and the list of them all.
//!
//! A game's file has its [`Entry`], which reads a position and makes a table, and implements
//! [`Playable`](crate::engine::Playable) for its type in [`rules`].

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

use std::fmt::{self, Display};

use crate::engine::Entry;

/// Every game, from the simplest up.
pub static GAMES: &[Entry] = &[
    bash::ENTRY,
    primes::PRIMES,
    primes::PRIME_POWERS,
    discard_and_share::ENTRY,
    end_nim::ENTRY,
    nim::ENTRY,
    misere_nim::ENTRY,
    strip::ENTRY,
    northcott::ENTRY,
    division::ENTRY,
    subtraction::ENTRY,
    octal::ENTRY,
    grundy::ENTRY,
    beans::ENTRY,
    e_and_d::ENTRY,
    staircase::ENTRY,
    pebbles::ENTRY,
    silver_dollar::ENTRY,
    nim_k::ENTRY,
    wythoff::ENTRY,
    fibonacci::ENTRY,
    chomp::ENTRY,
    divisors::ENTRY,
    turning::ENTRY,
    coins::ENTRY,
    corners::ENTRY,
    hackenbush::ENTRY,
    forced_nim::ENTRY,
    black_and_white::ENTRY,
    scoring::ENTRY,
    graph::ENTRY,
    geography::ENTRY,
];

/// How alike a name and a game's name must be, from 0 to 1, for the game to be suggested.
const LEAST_LIKENESS: f64 = 0.75;

/// A name that is neither a game's nor the id of a problem with a game.
#[derive(Debug)]
pub struct UnknownGame {
    pub name: String,
    /// A game with nearly this name. Never a problem's id, since alike ids are unrelated.
    pub similar: Option<&'static str>,
}

impl Display for UnknownGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "there is no game `{}`", self.name)
    }
}

impl std::error::Error for UnknownGame {}

/// The game with this name, or behind the problem with this id, in upper or lower case.
pub fn find(name: &str) -> Result<&'static Entry, UnknownGame> {
    let name = name.to_lowercase();
    let is_named = |game: &&Entry| game.name == name || game.problems.contains(&name.as_str());
    if let Some(game) = GAMES.iter().find(is_named) {
        return Ok(game);
    }
    let likeness = |known: &str| strsim::jaro_winkler(&name, known);
    let alike = GAMES.iter().map(|game| game.name).filter(|known| likeness(known) > LEAST_LIKENESS);
    let similar = alike.max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    Err(UnknownGame { name, similar })
}
