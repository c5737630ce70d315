//! What came of running the stages.

use std::collections::BTreeMap;

use super::stage::StageKind;
use crate::data::Origin;
use crate::judging::{TestResult, Verdict};
use crate::runner::Usage;

/// How far a stage got.
#[derive(Clone, Copy, Debug)]
pub struct StageCount {
    pub kind: StageKind,
    pub passed: usize,
    pub total: usize,
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// The stages that were reached.
    pub stages: Vec<StageCount>,
    /// The most that any one run used.
    pub usage: Usage,
    /// How many of the passed cases had their answer from each origin.
    pub origins: BTreeMap<Origin, usize>,
    /// It belongs to the last of the stages.
    pub failure: Option<TestResult>,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict)
    }

    /// How many files were passed.
    pub fn passed(&self) -> usize {
        self.stages.iter().map(|stage| stage.passed).sum()
    }

    /// How many files there are in the stages that were reached.
    pub fn total(&self) -> usize {
        self.stages.iter().map(|stage| stage.total).sum()
    }

    pub(super) fn start_stage(&mut self, kind: StageKind, total: usize) {
        self.stages.push(StageCount { kind, passed: 0, total });
    }

    /// Adds a result to the stage that was started last. A failure replaces any earlier one.
    pub(super) fn record(&mut self, result: TestResult) {
        self.usage = self.usage.max(result.run.usage);
        if result.verdict == Verdict::Accepted {
            self.stages.last_mut().expect("a stage has started").passed += 1;
            *self.origins.entry(result.case.origin).or_default() += 1;
        } else {
            self.failure = Some(result);
        }
    }
}
