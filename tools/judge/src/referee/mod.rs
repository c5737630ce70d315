//! A referee knows one problem's statement: it writes legal inputs, answers the small ones by a
//! search of the literal rules, and shrinks an input that a program fails. See docs/referees.md.

mod files;
mod format;
mod parts;
mod problems;
mod random;
mod shapes;
mod shrink;
mod statement;

use anyhow::Result;
use clap::ValueEnum;

pub use problems::REFEREES;
pub(crate) use random::Random;

pub fn find(id: &str) -> Option<&'static dyn Referee> {
    REFEREES.iter().find(|(name, _)| *name == id).map(|&(_, referee)| referee)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// Every small position, from the smallest
    Small,
    /// Random positions that the search reaches, about half of them lost
    Random,
    /// The ends of the statement's ranges
    Boundary,
    /// Inputs named for the shape that exposes a mistake
    Attack,
    /// The largest legal inputs, with lost positions and near misses
    Large,
    /// The benchmark's one file, which may hold more cases than the statement allows
    Heavy,
}

impl Kind {
    /// The kinds that obey the statement, in the order in which to try them on a program.
    pub const LEGAL: [Self; 5] =
        [Self::Small, Self::Random, Self::Boundary, Self::Attack, Self::Large];
}

/// One input file.
#[derive(Clone, Debug)]
pub struct Generated {
    /// Unique within its kind.
    pub name: String,
    pub input: String,
    /// The output, by search. `None` where only the reference solution can give it.
    pub expected: Option<String>,
}

pub trait Referee: Sync {
    /// The files of one kind. The same seed gives the same bytes everywhere.
    fn generate(&self, kind: Kind, seed: u64) -> Vec<Generated>;

    /// The output for a legal input, or `None` if the search does not reach it.
    fn oracle(&self, input: &str) -> Option<String>;

    /// Says how an input breaks the statement, if it does.
    fn validate(&self, input: &str) -> Result<()>;

    /// Whether a `0` follows the last case.
    fn ends_in_zero(&self) -> bool;

    /// Smaller legal inputs, boldest first. Shrinking again and again comes to an end.
    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_>;

    /// Which cases of an input are lost, by the theory that the generators use to build lost
    /// positions. `None` if the problem does not ask who wins.
    fn losses_by_theory(&self, input: &str) -> Option<Vec<bool>>;

    /// Which cases an output calls lost. `None` if the problem does not ask who wins.
    fn losses_in_output(&self, output: &str) -> Option<Vec<bool>>;

    /// What [`Kind::Small`] exhausts, in words, and how many positions that is.
    fn exhausts(&self) -> (&'static str, usize);
}
