//! Judging one program on one case.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::{Answer, Case, Comparison, Origin, Verdict};
use crate::catalogue::{Catalogue, Problem};
use crate::program::{Program, build_solutions};
use crate::runner::{Limits, Run, Runner, Status, Usage};

/// Limits that only a broken program meets.
fn ample_limits() -> Limits {
    Limits::new(Duration::from_secs(10), 2 << 20)
}

/// A case, and what the program made of it.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
}

/// Whose program is examined.
#[derive(Clone, Debug)]
pub enum Subject {
    /// The workspace's solution, which cannot give answers to itself.
    Reference(Program),
    Other(Program),
}

pub struct Examiner<'a> {
    pub problem: &'a Problem,
    /// The problem's limits, times the factor, plus the allowance.
    pub limits: Limits,
    /// What an interpreter uses before it runs a script.
    pub allowance: Option<Usage>,
    catalogue: &'a Catalogue,
    runner: &'a Runner,
    subject: Subject,
    /// Built when first needed.
    reference: OnceLock<Program>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        catalogue: &'a Catalogue,
        problem: &'a Problem,
        runner: &'a Runner,
        subject: Subject,
        time_factor: f64,
    ) -> Result<Self> {
        let (Subject::Reference(program) | Subject::Other(program)) = &subject;
        let idle = program.idle_interpreter().map(|idle| runner.run(&idle, b"", ample_limits()));
        let allowance = idle.transpose()?.map(|run| run.usage);
        let Usage { cpu_time, peak_kb } = allowance.unwrap_or_default();
        let limits = Limits::new(
            problem.facts.time_limit().mul_f64(time_factor) + cpu_time,
            problem.facts.memory_kb() + peak_kb.unwrap_or(0),
        );
        Ok(Self {
            problem,
            limits,
            allowance,
            catalogue,
            runner,
            subject,
            reference: OnceLock::new(),
        })
    }

    pub fn comparison(&self) -> Comparison {
        self.problem.facts.judge.profile().comparison
    }

    pub fn examine(&self, mut case: Case) -> Result<Trial> {
        if let Some(referee) = self.problem.referee() {
            case = case.tidied(referee);
        }
        self.examine_within(case, self.limits)
    }

    pub(super) fn examine_within(&self, mut case: Case, limits: Limits) -> Result<Trial> {
        let (Subject::Reference(program) | Subject::Other(program)) = &self.subject;
        let run = self.runner.run(program, case.input.as_bytes(), limits)?;
        if case.answer.is_none() && matches!(self.subject, Subject::Other(_)) {
            case.answer = Some(self.ask_reference(&case)?);
        }
        let compared = case.answer.as_ref().map(|answer| {
            Verdict::of_output(
                self.comparison(),
                &answer.text,
                &String::from_utf8_lossy(&run.output),
            )
        });
        let verdict = Verdict::of_status(&run.status).or(compared).unwrap_or(Verdict::Accepted);
        Ok(Trial { case, run, verdict })
    }

    fn ask_reference(&self, case: &Case) -> Result<Answer> {
        let reference = match self.reference.get() {
            Some(program) => program,
            None => {
                let mut built = build_solutions(self.catalogue, &[self.problem])
                    .context("the reference solution does not build")?;
                self.reference.get_or_init(|| built.remove(0))
            }
        };
        let run = self.runner.run(reference, case.input.as_bytes(), ample_limits())?;
        ensure!(
            run.status == Status::Success,
            "the reference solution fails on `{}`: {}",
            case.name,
            format!("{}\n{}", run.status, run.errors).trim_end(),
        );
        Ok(Answer { text: String::from_utf8_lossy(&run.output).into(), origin: Origin::Reference })
    }
}
