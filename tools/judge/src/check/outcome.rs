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

/// A failure as it was found, before it is shrunk and explained.
#[derive(Debug)]
pub struct FailedTest {
    pub stage: StageKind,
    pub result: TestResult,
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// The stages that were reached.
    pub stages: Vec<StageCount>,
    /// The most that any one run used.
    pub usage: Usage,
    /// How many of the passed cases had their answer from each origin.
    pub origins: BTreeMap<Origin, usize>,
    pub failure: Option<FailedTest>,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match &self.failure {
            Some(failure) => failure.result.verdict,
            None if self.passed() < self.total() => Verdict::Incomplete,
            None => Verdict::Accepted,
        }
    }

    /// How many files were passed.
    pub fn passed(&self) -> usize {
        self.stages.iter().map(|stage| stage.passed).sum()
    }

    /// How many files there are in the stages that were reached.
    pub fn total(&self) -> usize {
        self.stages.iter().map(|stage| stage.total).sum()
    }

    pub(super) fn add_files(&mut self, kind: StageKind, count: usize) {
        self.count_of(kind).total += count;
    }

    /// For a file that turns out not to be worth running.
    pub(super) fn remove_file(&mut self, kind: StageKind) {
        self.count_of(kind).total -= 1;
    }

    /// A failure replaces any earlier one.
    pub(super) fn record(&mut self, kind: StageKind, result: TestResult) {
        self.usage = self.usage.max(result.run.usage);
        if result.verdict == Verdict::Accepted {
            self.count_of(kind).passed += 1;
            *self.origins.entry(result.case.origin).or_default() += 1;
        } else {
            self.failure = Some(FailedTest { stage: kind, result });
        }
    }

    /// For a file that was recorded as passed, and then turns out to fail.
    pub(super) fn overrule(&mut self, kind: StageKind, result: TestResult) {
        let count = self.count_of(kind);
        count.passed = count.passed.saturating_sub(1);
        self.failure = Some(FailedTest { stage: kind, result });
    }

    fn count_of(&mut self, kind: StageKind) -> &mut StageCount {
        if self.stages.iter().all(|stage| stage.kind != kind) {
            self.stages.push(StageCount { kind, passed: 0, total: 0 });
        }
        self.stages.iter_mut().find(|stage| stage.kind == kind).expect("it was added")
    }
}
