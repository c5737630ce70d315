//! What the judge asks a referee, which runs as a process of its own. Each request on standard input
//! gets one reply on standard output, a `Result<_, String>`. Both are in MessagePack.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub enum Request {
    /// The reply is an [`About`].
    About,
    /// A description of the range that [`Kind::Small`] covers, and its number of positions.
    Exhausts,
    /// The [`Generated`] files of one kind. The same seed gives the same bytes everywhere.
    Generate { kind: Kind, seed: u64 },
    /// How an input breaks the statement, if it does.
    Fault { input: String },
    /// The [`Answer`] to a legal input.
    Answer { input: String },
    /// What is wrong with an output, if anything is.
    Objection { input: String, expected: String, output: String },
    /// Which cases of an input are lost, if the problem asks who wins.
    Losses { input: String },
    /// Starts to shrink a legal input.
    Shrink { input: String },
    /// The next smaller valid input, if there is one. The largest changes come first.
    NextSmaller,
    /// The input of this size from one of [`About::families`].
    Grow { family: usize, size: u64 },
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct About {
    pub judging: Judging,
    /// Whether a `0` follows the last case.
    pub ends_in_zero: bool,
    /// For each growth family, what its size counts and its usual size.
    pub families: Vec<(String, u64)>,
}

/// How a program's work is judged.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub enum Judging {
    /// Its output is compared with the answer, by the judge's rule.
    OneAnswer,
    /// The referee's `accepts` judges its output.
    SeveralAnswers,
    /// The referee's `interact` plays against it.
    Interactive,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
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
        ["small", "random", "boundary", "attack", "large", "heavy"][self as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// One input file.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Generated {
    /// Unique within its kind.
    pub name: String,
    pub input: String,
    /// Only [`Kind::Heavy`] has none.
    pub answer: Option<Answer>,
}

/// A right output for a file.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Answer {
    pub text: String,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Method {
    /// Brute force, which uses only the rules.
    Search,
    /// The referee's own implementation of the theory.
    Second,
}
