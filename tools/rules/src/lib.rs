//! The games as their statements give them, and searches that know no theorem.
//!
//! This is a crate of its own so that it cannot call `common` or a strategy: it is the independent
//! witness that they are tested against.

mod game;
mod games;
mod pieces;
pub mod search;

pub use game::Game;
pub use games::bash::Bash;
pub use games::beans::Beans;
pub use games::black_and_white::{BlackAndWhite, Pieces};
pub use games::chomp::Chomp;
pub use games::coins::Coins;
pub use games::corners::Corners;
pub use games::directed_graph::DirectedGraph;
pub use games::discard_and_share::DiscardAndShare;
pub use games::discard_and_split::DiscardAndSplit;
pub use games::division::Division;
pub use games::divisors::Divisors;
pub use games::end_nim::EndNim;
pub use games::fibonacci::{Fibonacci, FibonacciPile};
pub use games::forced_nim::{ForcedNim, ForcedPiles};
pub use games::geography::Geography;
pub use games::grundy::{GrundysGame, Split};
pub use games::hackenbush::Hackenbush;
pub use games::misere_nim::MisereNim;
pub use games::nim::Nim;
pub use games::nim_k::NimK;
pub use games::northcott::Northcott;
pub use games::octal::{Break, Octal};
pub use games::pebbles::Pebbles;
pub use games::primes::Primes;
pub use games::scoring::Scoring;
pub use games::silver_dollar::SilverDollar;
pub use games::staircase::Staircase;
pub use games::strip::Strip;
pub use games::subtraction::Subtraction;
pub use games::turning::Turning;
pub use games::undirected_geography::{TokenOnGraph, UndirectedGeography};
pub use games::wythoff::Wythoff;
pub use pieces::{Cell, Edge, Slide, Take};
