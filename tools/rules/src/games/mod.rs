//! Each game as its statement gives it: positions and legal moves, and no theorem.
//!
//! Piles, rows and pieces are indexed from 0. A position is seen by the player about to move.

pub mod bash;
pub mod beans;
pub mod black_and_white;
pub mod chomp;
pub mod coins;
pub mod corners;
pub mod directed_graph;
pub mod discard_and_share;
pub mod discard_and_split;
pub mod division;
pub mod divisors;
pub mod end_nim;
pub mod fibonacci;
pub mod forced_nim;
pub mod geography;
pub mod grundy;
pub mod hackenbush;
pub mod misere_nim;
pub mod nim;
pub mod nim_k;
pub mod northcott;
pub mod octal;
pub mod pebbles;
pub mod primes;
pub mod scoring;
pub mod silver_dollar;
pub mod staircase;
pub mod strip;
pub mod subtraction;
pub mod turning;
pub mod undirected_geography;
pub mod wythoff;
