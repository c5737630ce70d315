//! Judging one program on one case.

use super::Mark;
use crate::prelude::*;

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

/// By how much the problem's limits are multiplied.
#[derive(Clone, Copy)]
pub struct Factors {
    pub time: f64,
    pub memory: f64,
}

pub struct Examiner<'a> {
    pub marker: Marker<'a>,
    /// The problem's limits, times the factors, plus the allowance.
    pub limits: Limits,
    /// What the program's runtime uses only to start.
    pub allowance: Option<Usage>,
    pub runner: &'a Runner,
    pub program: Program,
}

impl<'a> Examiner<'a> {
    pub fn new(
        marker: Marker<'a>,
        runner: &'a Runner,
        mut program: Program,
        factors: Factors,
    ) -> Result<Self> {
        let idle = program.idle.as_ref().map(|(_, idle)| runner.run(idle, b"", Limits::AMPLE));
        let allowance = idle.transpose()?.map(|run| run.usage);
        let Usage { cpu_time, peak_kb } = allowance.unwrap_or_default();
        let facts = &marker.problem.facts;
        let mut limits = Limits::new(
            facts.time_limit().mul_f64(factors.time) + cpu_time,
            (facts.memory_kb() as f64 * factors.memory) as u64 + peak_kb.unwrap_or(0),
        );
        limits.stack_kb = facts.judge.profile().stack_kb.unwrap_or(limits.stack_kb);
        program.environment.extend(facts.judge.profile().environment);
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
