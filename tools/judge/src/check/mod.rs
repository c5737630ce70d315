//! Checking a program: stage by stage, up to its first failure.

pub mod archive;
mod case;
mod examiner;
mod helper;
mod marker;
mod sanitizer;
mod shrink;
mod stress;
mod verdict;

use std::collections::VecDeque;
use std::thread::available_parallelism;

pub use case::{Case, Origin};
pub use examiner::{Examiner, Factors, Trial};
pub use helper::{Helper, Helpers};
pub use marker::{Mark, Marker, clip};
pub use sanitizer::{compiler_warnings, sanitize};
pub use shrink::{Shrunk, shrink};
pub use stress::stress;
pub use verdict::Verdict;

use crate::prelude::*;
use crate::referee::Kind;

/// What it takes to start any process, with room for a busy machine.
const START_UP: Duration = Duration::from_millis(5);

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
            Kind::Small | Kind::Random => (3, cores()),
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

    /// How many files were passed, and how many the stages that were reached hold.
    pub fn files(&self) -> (usize, usize) {
        self.stages.iter().fold((0, 0), |sum, stage| (sum.0 + stage.passed, sum.1 + stage.total))
    }

    fn count(&mut self, trial: &Trial) {
        self.usage = self.usage.max(trial.run.usage);
        if trial.verdict == Verdict::Accepted {
            *self.origins.entry(trial.case.origin).or_default() += 1;
        }
    }
}

/// Runs the stages in order, and calls `on_progress` as each starts and after each case.
pub fn check(
    examiner: &Examiner,
    stages: impl IntoIterator<Item = Result<Stage>>,
    on_progress: impl Fn(&Progress),
) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    // Starting is not the program's own work. Its time varies, so twice the usual is free.
    let free = START_UP + 2 * examiner.allowance.unwrap_or_default().cpu_time;
    for stage in stages {
        let Stage { name, cases, budget, width } = stage?;
        let mut progress = Progress { stage: name, passed: 0, total: cases.len() };
        on_progress(&progress);
        let mut waiting: VecDeque<_> = (0_u64..).zip(cases).collect();
        let mut spent = Duration::ZERO;
        while !waiting.is_empty() && spent <= budget {
            if spent > budget / 4 {
                // The stage may be cut. Steps of the golden ratio spread the rest evenly over it.
                waiting
                    .make_contiguous()
                    .sort_by_key(|own| own.0.wrapping_mul(0x9e37_79b9_7f4a_7c15));
            }
            let batch = waiting.drain(..width.min(waiting.len()));
            for trial in together(batch, |(_, case)| examiner.examine(case)) {
                let trial = trial?;
                outcome.count(&trial);
                if trial.verdict != Verdict::Accepted {
                    outcome.stages.push(progress);
                    return Ok(Outcome { failure: Some(trial), ..outcome });
                }
                progress.passed += 1;
                on_progress(&progress);
                spent += trial.run.usage.cpu_time.saturating_sub(free);
            }
        }
        outcome.stages.push(progress);
    }
    Ok(outcome)
}

fn cores() -> usize {
    available_parallelism().map_or(1, usize::from).min(4)
}

/// Works on all the items at once.
fn together<T: Send, U: Send>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    thread::scope(|scope| {
        let threads = items.map(|item| scope.spawn(|| work(item))).collect_vec();
        threads.into_iter().map(|thread| thread.join().expect("no panic")).collect()
    })
}
