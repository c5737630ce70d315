//! Checking a program: stage by stage, up to its first failure.

mod case;
mod examiner;
mod helper;
mod marker;
mod shrink;
mod verdict;

use std::collections::BTreeMap;
use std::thread::{self, available_parallelism};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

pub use case::{Case, Origin};
pub use examiner::{Examiner, Trial};
pub use helper::{Helper, Helpers};
pub use marker::{Mark, Marker, clip};
pub use shrink::{Shrunk, shrink};
pub use verdict::Verdict;

use crate::referee::{Kind, Referee};
use crate::runner::Usage;

/// Cases of one sort.
pub struct Stage {
    pub name: String,
    pub cases: Vec<Case>,
    /// The stage ends early once the program has used this much CPU time on it.
    pub budget: Duration,
    /// How many cases run at once.
    width: usize,
}

impl Stage {
    /// A stage that runs to its end.
    pub fn whole(name: &str, cases: Vec<Case>) -> Self {
        Self { name: name.into(), cases, budget: Duration::MAX, width: 1 }
    }

    /// A referee's stages. Each is generated only when it is reached.
    pub fn generated(referee: &Referee, seed: u64) -> impl Iterator<Item = Result<Self>> {
        Kind::LEGAL.into_iter().map(move |kind| Self::of_kind(referee, kind, seed))
    }

    pub fn of_kind(referee: &Referee, kind: Kind, seed: u64) -> Result<Self> {
        let cases = referee.generate(kind, seed)?.into_iter().map(Case::generated).try_collect()?;
        let (seconds, width) = match kind {
            // These files are many, much alike, and too small to slow each other down.
            Kind::Small | Kind::Random => {
                (3, available_parallelism().map_or(1, usize::from).min(4))
            }
            _ => (5, 1),
        };
        Ok(Self { name: kind.to_string(), cases, budget: Duration::from_secs(seconds), width })
    }

    pub fn without_budget(self) -> Self {
        Self { budget: Duration::MAX, ..self }
    }
}

/// How far a stage got.
#[derive(Clone, Debug)]
pub struct Progress {
    pub stage: String,
    pub passed: usize,
    pub total: usize,
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub stages: Vec<Progress>,
    /// The most that any one run used.
    pub usage: Usage,
    /// How many of the passed cases had their answer from each origin.
    pub origins: BTreeMap<Origin, usize>,
    /// It belongs to the last of the stages.
    pub failure: Option<Trial>,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |trial| trial.verdict)
    }
}

/// Runs the stages in order, and calls `on_progress` as each starts and after each case.
pub fn check(
    examiner: &Examiner,
    stages: impl IntoIterator<Item = Result<Stage>>,
    on_progress: impl Fn(&Progress),
) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    for stage in stages {
        let Stage { name, cases, budget, width } = stage?;
        let mut progress = Progress { stage: name, passed: 0, total: cases.len() };
        on_progress(&progress);
        let mut spent = Duration::ZERO;
        for trial in cases.chunks(width).flat_map(|batch| examine_together(examiner, batch)) {
            let trial = trial?;
            outcome.usage = outcome.usage.max(trial.run.usage);
            if trial.verdict != Verdict::Accepted {
                outcome.stages.push(progress);
                return Ok(Outcome { failure: Some(trial), ..outcome });
            }
            progress.passed += 1;
            on_progress(&progress);
            *outcome.origins.entry(trial.case.origin).or_default() += 1;
            spent += trial.run.usage.cpu_time;
            if spent > budget {
                break;
            }
        }
        outcome.stages.push(progress);
    }
    Ok(outcome)
}

fn examine_together(examiner: &Examiner, cases: &[Case]) -> Vec<Result<Trial>> {
    thread::scope(|scope| {
        let start = |case| scope.spawn(move || examiner.examine(Case::clone(case)));
        let threads: Vec<_> = cases.iter().map(start).collect();
        threads.into_iter().map(|thread| thread.join().expect("no panic")).collect()
    })
}
