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

use crate::prelude::*;

/// Every game, from the simplest up.
pub static GAMES: &[Entry] = &[
    Entry::of::<Bash>(),
    Entry::of::<Primes>(),
    primes::PRIME_POWERS,
    Entry::of::<DiscardAndShare>(),
    Entry::of::<EndNim>(),
    Entry::of::<Nim>(),
    Entry::of::<MisereNim>(),
    Entry::of::<Strip>(),
    Entry::of::<Northcott>(),
    Entry::of::<Division>(),
    Entry::of::<Subtraction>(),
    Entry::of::<Octal>(),
    Entry::of::<GrundysGame>(),
    Entry::of::<Beans>(),
    Entry::of::<DiscardAndSplit>(),
    Entry::of::<Staircase>(),
    Entry::of::<Pebbles>(),
    Entry::of::<SilverDollar>(),
    Entry::of::<NimK>(),
    Entry::of::<Wythoff>(),
    Entry::of::<Fibonacci>(),
    Entry::of::<Chomp>(),
    Entry::of::<Divisors>(),
    Entry::of::<Turning>(),
    Entry::of::<Coins>(),
    Entry::of::<Corners>(),
    Entry::of::<Hackenbush>(),
    Entry::of::<ForcedNim>(),
    Entry::of::<BlackAndWhite>(),
    Entry::of::<Scoring>(),
    Entry::of::<Graph>(),
    Entry::of::<Geography>(),
];
