//! Judging one program on one case.

use std::time::Duration;

use anyhow::Result;

use super::{Case, Mark, Marker, Verdict};
use crate::program::Program;
use crate::runner::{Limits, Run, Runner, Usage};

/// A case, and what the program made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    /// Why it was rejected, if it was.
    pub cause: String,
    /// For an interactive problem, what both sides said.
    pub exchange: Option<String>,
}

pub struct Examiner<'a> {
    pub marker: Marker<'a>,
    /// The problem's limits, times the factor, plus the allowance.
    pub limits: Limits,
    /// What an interpreter uses before it runs a script.
    pub allowance: Option<Usage>,
    pub(super) runner: &'a Runner,
    program: Program,
}

impl<'a> Examiner<'a> {
    pub fn new(
        marker: Marker<'a>,
        runner: &'a Runner,
        program: Program,
        time_factor: f64,
    ) -> Result<Self> {
        let ample = Limits::new(Duration::from_secs(10), 2 << 20);
        let idle = program.idle_interpreter().map(|idle| runner.run(&idle, b"", ample));
        let allowance = idle.transpose()?.map(|run| run.usage);
        let Usage { cpu_time, peak_kb } = allowance.unwrap_or_default();
        let facts = &marker.problem.facts;
        let mut limits = Limits::new(
            facts.time_limit().mul_f64(time_factor) + cpu_time,
            facts.memory_kb() + peak_kb.unwrap_or(0),
        );
        limits.stack_kb = facts.judge.profile().stack_kb.unwrap_or(limits.stack_kb);
        Ok(Self { marker, limits, allowance, runner, program })
    }

    pub fn examine(&self, case: Case) -> Result<Trial> {
        self.examine_within(case, self.limits)
    }

    pub(super) fn examine_within(&self, case: Case, limits: Limits) -> Result<Trial> {
        if let Some(interactor) = self.marker.interactor() {
            let talk = interactor.interact(self.runner, &self.program, limits, &case)?;
            let Mark { verdict, cause } =
                self.marker.mark_conversation(&interactor, &case, &talk)?;
            let (run, exchange) = (talk.program, Some(talk.exchange));
            return Ok(Trial { case, run, verdict, cause, exchange });
        }
        let run = self.runner.run(&self.program, case.input.as_bytes(), limits)?;
        let Mark { verdict, cause } = self.marker.mark_run(&case.input, &case.answer, &run)?;
        Ok(Trial { case, run, verdict, cause, exchange: None })
    }
}
