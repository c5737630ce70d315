//! A stage is a list of cases of one sort.

use std::fmt;
use std::sync::OnceLock;

use anyhow::Result;

use crate::data::Case;
use crate::referee::{Kind, Referee};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageKind {
    /// The one case that the user has named.
    Given,
    /// The cases in `judge-data`.
    Stored,
    /// The cases in a folder or a zip file of the user's.
    Added,
    /// The referee's files of one kind.
    Generated(Kind),
    /// The inputs of the user's generator.
    Stress,
}

impl StageKind {
    /// Whether a program that passed runs these files again under the sanitizers.
    pub fn is_sanitized(self) -> bool {
        matches!(
            self,
            Self::Given
                | Self::Stored
                | Self::Added
                | Self::Generated(Kind::Boundary)
                | Self::Stress
        )
    }

    /// Whether a program makes its files. Only such a stage may be left unfinished.
    pub fn is_generated(self) -> bool {
        matches!(self, Self::Generated(_) | Self::Stress)
    }
}

impl fmt::Display for StageKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Given => "given",
            Self::Stored => "stored",
            Self::Added => "added",
            Self::Generated(kind) => kind.name(),
            Self::Stress => "stress",
        })
    }
}

pub struct Stage<'a> {
    pub kind: StageKind,
    cases: Cases<'a>,
}

enum Cases<'a> {
    Listed(Vec<Case>),
    /// These are made only when they are first needed, since a program may fail before that.
    Generated {
        referee: &'a Referee,
        kind: Kind,
        seed: u64,
        made: OnceLock<Vec<Case>>,
    },
}

impl<'a> Stage<'a> {
    pub fn listed(kind: StageKind, cases: Vec<Case>) -> Self {
        Self { kind, cases: Cases::Listed(cases) }
    }

    /// A stage of the referee's files.
    pub fn generated(referee: &'a Referee, kind: Kind, seed: u64) -> Self {
        let cases = Cases::Generated { referee, kind, seed, made: OnceLock::new() };
        Self { kind: StageKind::Generated(kind), cases }
    }

    pub fn cases(&self) -> Result<&[Case]> {
        match &self.cases {
            Cases::Listed(cases) => Ok(cases),
            Cases::Generated { referee, kind, seed, made } => {
                if let Some(cases) = made.get() {
                    return Ok(cases);
                }
                let cases = Case::all_generated(referee, *kind, *seed)?;
                Ok(made.get_or_init(|| cases))
            }
        }
    }
}
