//! Building a submission, and timing programs against each other.

use std::time::Duration;

use anyhow::{Result, ensure};
use catalogue::{Catalogue, Judge, Problem};

use crate::bundle::{Request, assemble};
use crate::compile::{Compiler, Language};
use crate::program::Program;
use crate::referee::Referee;
use crate::runner::{Limits, Run, Runner, Status, Usage};

/// Limits that only stop a program that has run away.
pub const LOOSE: Limits = Limits::new(Duration::from_secs(20), 2 << 20);

pub struct Bench<'a> {
    pub catalogue: &'a Catalogue,
    pub runner: Runner,
    /// The fastest of this many runs counts.
    pub runs: u32,
}

/// A problem's submission, built at its judge's opt-level, and the referee that writes its inputs.
pub struct Contestant<'a> {
    pub problem: &'a Problem,
    pub referee: Referee,
    pub submission: Program,
}

impl Bench<'_> {
    pub fn contestant<'a>(&self, problem: &'a Problem) -> Result<Contestant<'a>> {
        let referee = Referee::start(self.catalogue, problem)?;
        let opt_level = problem.facts.judge.profile().rust_opt_level();
        Ok(Contestant { problem, referee, submission: self.build_submission(problem, opt_level)? })
    }

    pub(super) fn build_submission(&self, problem: &Problem, opt_level: u8) -> Result<Program> {
        let bundle = assemble(&Request::new(self.catalogue, problem))?;
        let mut flags = vec!["--edition=2024".into(), format!("-Copt-level={opt_level}")];
        flags.extend(bundle.crate_arguments()?);
        Ok(self.compiler(problem.facts.judge).compile_text(Language::Rust, &bundle.text, &flags)?)
    }

    pub(super) fn compiler(&self, judge: Judge) -> Compiler<'_> {
        Compiler::new(self.catalogue, &self.runner, judge)
    }

    /// The fastest run of each program, or else its first failure. The programs take turns, so that
    /// a busy moment of the machine slows them all alike.
    pub(super) fn race(
        &self,
        programs: &[&Program],
        input: &str,
        limits: Limits,
    ) -> Result<Vec<Run>> {
        let mut fastest = Vec::new();
        for program in programs {
            fastest.push(self.runner.time(program, input.as_bytes(), limits)?);
        }
        for _ in 1..self.runs {
            for (program, best) in programs.iter().zip(&mut fastest) {
                if best.status != Status::Success {
                    continue;
                }
                let run = self.runner.time(program, input.as_bytes(), limits)?;
                if run.status != Status::Success || run.usage.cpu_time < best.usage.cpu_time {
                    *best = run;
                }
            }
        }
        Ok(fastest)
    }
}

impl Contestant<'_> {
    /// What a run of one of our own programs used. Its failure leaves nothing worth measuring.
    pub(super) fn usage_of(&self, run: &Run) -> Result<Usage> {
        let Run { status, errors, .. } = run;
        let id = &self.problem.id;
        ensure!(*status == Status::Success, "a run of {id} ended with {status:?} {errors}");
        Ok(run.usage)
    }
}
