//! Checking a program: stage by stage, up to its first failure.

mod case;
mod examiner;
mod shrink;
mod verdict;

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;

pub use case::{Answer, Case, Origin};
pub use examiner::{Examiner, Subject, Trial};
pub use shrink::{Shrunk, shrink};
pub use verdict::{Comparison, Verdict};

use crate::referee::{Kind, Referee};
use crate::runner::Usage;

/// Cases of one sort.
pub struct Stage {
    pub name: String,
    pub cases: Vec<Case>,
    /// The stage ends early once the program has used this much CPU time on it.
    pub budget: Duration,
}

impl Stage {
    /// A stage that runs to its end.
    pub fn whole(name: &str, cases: Vec<Case>) -> Self {
        Self { name: name.into(), cases, budget: Duration::MAX }
    }

    /// A referee's stages. Each is generated only when it is reached.
    pub fn generated(referee: &dyn Referee, seed: u64) -> impl Iterator<Item = Self> {
        Kind::LEGAL.into_iter().map(move |kind| Self {
            name: format!("{kind:?}").to_lowercase(),
            cases: referee.generate(kind, seed).into_iter().map(Case::from).collect(),
            budget: Duration::from_secs(match kind {
                // These files are much alike; each of the others has a purpose of its own.
                Kind::Small | Kind::Random => 2,
                _ => 5,
            }),
        })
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
    /// How many of the passed cases had their answer from each origin, or from none.
    pub origins: BTreeMap<Option<Origin>, usize>,
    /// It belongs to the last of the stages.
    pub failure: Option<Trial>,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |trial| trial.verdict)
    }
}

/// Runs the stages in order, and calls `on_progress` before each case.
pub fn check(
    examiner: &Examiner,
    stages: impl IntoIterator<Item = Stage>,
    on_progress: impl Fn(&Progress),
) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    for Stage { name, cases, budget } in stages {
        let mut progress = Progress { stage: name, passed: 0, total: cases.len() };
        let mut spent = Duration::ZERO;
        for case in cases {
            on_progress(&progress);
            let trial = examiner.examine(case)?;
            outcome.usage = outcome.usage.max(trial.run.usage);
            if trial.verdict != Verdict::Accepted {
                outcome.failure = Some(trial);
                break;
            }
            progress.passed += 1;
            *outcome.origins.entry(trial.case.answer.map(|answer| answer.origin)).or_default() += 1;
            spent += trial.run.usage.cpu_time;
            if spent > budget {
                break;
            }
        }
        outcome.stages.push(progress);
        if outcome.failure.is_some() {
            break;
        }
    }
    Ok(outcome)
}
