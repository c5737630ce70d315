//! The steps of a check, from a program's source to the report.

use std::cell::OnceCell;
use std::time::Duration;

use anyhow::Result;
use catalogue::{Catalogue, Problem};

use super::budget::Budget;
use super::diagnosis::Diagnosis;
use super::event::Event;
use super::options::{Inputs, Options, Submission};
use super::report::{Report, Tested};
use super::saved::FailureFiles;
use super::schedule::run_stages_within;
use super::setup::Setup;
use super::stage::{Stage, StageKind};
use super::stress::{SeedTally, stress};
use super::{hints, plan};
use crate::building::{build_file, build_workspace_solution};
use crate::compile::{Build, BuildError, Compiler};
use crate::runner::Runner;

/// Checks programs for one problem.
pub struct Check<'a> {
    catalogue: &'a Catalogue,
    problem: &'a Problem,
    runner: &'a Runner,
    options: &'a Options,
    /// Built once, after the first program that compiles.
    setup: OnceCell<Setup<'a>>,
}

impl<'a> Check<'a> {
    pub fn new(
        catalogue: &'a Catalogue,
        problem: &'a Problem,
        runner: &'a Runner,
        options: &'a Options,
    ) -> Self {
        Self { catalogue, problem, runner, options, setup: OnceCell::new() }
    }

    /// An error means that the check could not be made. A fault of the program is in the report.
    /// `row` is the program's number among several, and starts the name of its saved failure.
    pub fn run(
        &self,
        submission: &Submission,
        row: Option<usize>,
        on_event: &dyn Fn(Event),
    ) -> Result<Report> {
        on_event(Event::Compiling);
        let build = match self.build(submission) {
            Ok(build) => build,
            Err(BuildError::Compile { messages }) => {
                return Ok(Report::CompileError { hint: hints::of_messages(&messages), messages });
            }
            Err(BuildError::Environment(error)) => return Err(error),
        };

        let setup = self.setup(submission)?;
        let tester = setup.tester(build.program.clone(), self.options.factors)?;
        let mut stages = plan::stages(self.problem, setup, &tester, self.options, on_event)?;
        let mut budget = Budget::start(self.options.budget.unwrap_or(Duration::MAX), &tester);
        let mut outcome = run_stages_within(&mut budget, &tester, &stages, on_event)?;
        let mut tally = SeedTally::default();
        if outcome.failure.is_none() {
            tally =
                stress(setup, &tester, self.options.seeds(), &mut budget, &mut outcome, on_event)?;
        }

        let mut tested = Tested {
            time_limit: tester.time_limit,
            limits: tester.limits,
            start_up: tester.start_up,
            outcome,
            warnings: build.warnings.clone(),
            notes: build.notes.clone(),
            failure: None,
        };
        tested.warnings.extend(tested.slowness());
        tested.warnings.extend(tally.warning());
        tested.notes.extend(tally.notes());
        stages.push(Stage::listed(StageKind::Stress, tally.kept));

        let diagnosis = Diagnosis {
            problem: self.problem,
            options: self.options,
            referee: setup.referee.as_ref(),
            tester: &tester,
            build: &build,
            files: FailureFiles {
                catalogue: self.catalogue,
                problem: self.problem,
                submission,
                row,
            },
        };
        if let Some(failed) = &tested.outcome.failure {
            on_event(Event::Shrinking);
            tested.failure = Some(diagnosis.explain(failed, tested.outcome.passed())?);
        } else if build.c_file().is_some() {
            on_event(Event::Sanitizing);
            diagnosis.look_for_hidden_faults(&mut tested, &stages)?;
        }
        Ok(Report::Tested(Box::new(tested)))
    }

    fn build(&self, submission: &Submission) -> Result<Build, BuildError> {
        let mut compiler = Compiler::new(self.catalogue, self.runner, self.problem.facts.judge);
        compiler.standard = self.options.standard.clone();
        compiler.time_limit = compiler.time_limit.mul_f64(self.options.factors.time.max(1.0));
        match submission {
            Submission::File(file) => build_file(self.catalogue, self.problem, &compiler, file),
            Submission::Solution => {
                build_workspace_solution(self.catalogue, self.problem, &compiler)
            }
        }
    }

    fn setup(&self, submission: &Submission) -> Result<&Setup<'a>> {
        if let Some(setup) = self.setup.get() {
            return Ok(setup);
        }
        let mut setup = Setup::build(self.catalogue, self.problem, self.runner, self.options)?;
        // The solution may judge another program, but not itself.
        let has_solution = !matches!(self.options.inputs, Inputs::GeneratorOnly);
        if setup.lacks_answers() && has_solution && submission.file().is_some() {
            setup.take_answers_from_solution(self.catalogue)?;
        }
        Ok(self.setup.get_or_init(|| setup))
    }
}
