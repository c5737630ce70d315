//! What a check returns.

use std::path::Path;
use std::time::Duration;

use super::failure::Failure;
use super::outcome::Outcome;
use crate::judging::{StartUp, Verdict};
use crate::runner::Limits;

pub enum Report {
    CompileError { messages: String, hint: Option<&'static str> },
    Tested(Box<Tested>),
}

/// The report on a program that was built and run.
pub struct Tested {
    /// The problem's own. If it is unconfirmed, `limits` allow more.
    pub time_limit: Duration,
    pub limits: Limits,
    pub start_up: Option<StartUp>,
    pub outcome: Outcome,
    /// Why the real judge may give a worse verdict.
    pub warnings: Vec<String>,
    /// Remarks on how the program was built, and on what was run.
    pub notes: Vec<String>,
    /// The failure of `outcome`, shrunk and explained.
    pub failure: Option<Failure>,
}

impl Tested {
    /// The warning for a program that passed only because the time limit is unconfirmed.
    pub(super) fn slowness(&self) -> Option<String> {
        if self.outcome.failure.is_some() || self.outcome.usage.cpu_time <= self.time_limit {
            return None;
        }
        let limit = self.time_limit.as_millis();
        Some(format!(
            "it needs more than {limit} ms, and passes only because that limit is unconfirmed"
        ))
    }
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError { .. } => Verdict::CompileError,
            Self::Tested(tested) => tested.outcome.verdict(),
        }
    }

    pub fn tested(&self) -> Option<&Tested> {
        match self {
            Self::CompileError { .. } => None,
            Self::Tested(tested) => Some(tested),
        }
    }

    /// The file that holds the failing input.
    pub fn saved_input(&self) -> Option<&Path> {
        Some(&self.tested()?.failure.as_ref()?.saved_input)
    }
}
