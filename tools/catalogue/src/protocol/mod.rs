//! What the judge asks a referee, which runs as a process of its own.
//!
//! Each [`Request`] on the referee's standard input gets one [`Reply`] on its standard output.
//! [`Wire`] turns both into bytes.

mod messages;
mod wire;

use std::fmt;

pub use wire::Wire;

/// What was asked for, or the reason why the referee failed.
pub type Reply<T> = Result<T, String>;

/// A question for a referee. Each comment starts with the type of the reply.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    /// [`About`].
    About,
    /// [`SmallRange`].
    Exhausts,
    /// `Vec<Generated>`: the files of one kind. The same seed gives the same bytes everywhere.
    Generate { kind: Kind, seed: u64 },
    /// `Option<String>`: how an input breaks the statement, if it does.
    Fault { input: String },
    /// [`Answer`]: a right output for a valid input.
    Answer { input: String },
    /// `Option<String>`: what is wrong with an output, if anything is.
    Objection { input: String, expected: String, output: String },
    /// `Option<Vec<bool>>`: which cases of an input are lost, if the problem asks who wins.
    Losses { input: String },
    /// `()`: starts to shrink a valid input.
    Shrink { input: String },
    /// `Option<String>`: the next smaller valid input. The largest changes come first.
    NextSmaller,
    /// `String`: the input of this size from one of [`About::families`].
    Grow { family: usize, size: u64 },
    /// `Vec<String>`: the bounds of the statement that no boundary file reaches.
    MissedBounds { seed: u64 },
}

/// What the judge needs to know about a problem before it runs a program.
#[derive(Clone, Debug)]
pub struct About {
    pub judging: Judging,
    /// Whether a `0` follows the last case.
    pub ends_in_zero: bool,
    pub families: Vec<FamilyFacts>,
}

/// Describes a family of inputs that a referee can write in any size.
#[derive(Clone, Debug)]
pub struct FamilyFacts {
    /// What the size counts.
    pub unit: String,
    /// The usual size.
    pub size: u64,
}

/// The range that [`Kind::Small`] covers completely.
#[derive(Clone, Debug)]
pub struct SmallRange {
    pub description: String,
    pub positions: usize,
}

/// How a program's work is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judging {
    /// Its output is compared with the answer, by the judge's rule.
    OneAnswer,
    /// The referee's `accepts` judges its output.
    SeveralAnswers,
    /// The referee's `interact` plays against it.
    Interactive,
}

/// A kind of generated input. docs/referees.md describes each.
///
/// The number of a kind chooses its stream of random numbers, so a new kind must come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Small,
    Random,
    Boundary,
    Attack,
    Large,
    /// The benchmark's one file, which may hold more cases than the statement allows.
    Heavy,
}

impl Kind {
    /// The kinds that obey the statement, in the order in which to try them on a program.
    pub const LEGAL: [Self; 5] =
        [Self::Small, Self::Random, Self::Boundary, Self::Attack, Self::Large];

    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Random => "random",
            Self::Boundary => "boundary",
            Self::Attack => "attack",
            Self::Large => "large",
            Self::Heavy => "heavy",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// One input file.
#[derive(Clone, Debug)]
pub struct Generated {
    /// Unique within its kind.
    pub name: String,
    pub input: String,
    /// Only [`Kind::Heavy`] has none.
    pub answer: Option<Answer>,
}

/// A right output for a file.
#[derive(Clone, Debug)]
pub struct Answer {
    pub text: String,
    pub method: Method,
}

/// How a referee found an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// Brute force, which uses only the rules.
    Search,
    /// The referee's own implementation of the theory.
    Second,
}
