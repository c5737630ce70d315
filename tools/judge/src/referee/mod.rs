//! A referee knows one problem's statement: it writes legal inputs, answers the small ones by a
//! search of the literal rules, and shrinks an input that a program fails.

mod hdu1846;

use anyhow::Result;
use clap::ValueEnum;

/// Every referee, by the id of its problem.
pub const REFEREES: &[(&str, &dyn Referee)] = &[("hdu1846", &hdu1846::Hdu1846)];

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
    /// Inputs named for the mistake that they expose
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

    /// Smaller legal inputs, boldest first. Shrinking again and again comes to an end.
    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_>;
}
