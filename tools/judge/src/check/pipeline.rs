//! The steps of a check, from a program's source to the report.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use anyhow::Result;
use catalogue::{Catalogue, Problem};

use super::budget::Budget;
use super::building::build_file;
use super::event::Event;
use super::failure::{Failure, doubt};
use super::options::{Inputs, Options, Submission};
use super::outcome::Outcome;
use super::report::{Report, Tested};
use super::sanitizer::{Sanitizer, Sighting, compiler_warnings};
use super::saved::FailureFiles;
use super::schedule::run_stages_within;
use super::setup::Setup;
use super::shrink::{Shrunk, shrink};
use super::stage::{Stage, StageKind};
use super::stress::{Seeds, stress};
use super::{hints, plan};
use crate::compile::{Build, BuildError, Compiler, build_solution, ensure_nothing_is_missing};
use crate::judging::{TestResult, Tester, Verdict};
use crate::paths::shell_word;
use crate::runner::Runner;

const SHRINKING_TIME: Duration = Duration::from_secs(5);
const SANITIZING_TIME: Duration = Duration::from_secs(2);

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
            Err(BuildError::Setup(error)) => return Err(error),
        };

        let setup = self.setup(submission)?;
        let tester = setup.tester(build.program.clone(), self.options.factors)?;
        let mut stages = plan::stages(self.problem, setup, &tester, self.options, on_event)?;
        let mut budget = Budget::start(self.options.budget.unwrap_or(Duration::MAX), &tester);
        let mut outcome = run_stages_within(&mut budget, &tester, &stages, on_event)?;
        let mut seeds = Seeds::default();
        if outcome.failure.is_none() {
            seeds =
                stress(setup, &tester, self.options.seeds(), &mut budget, &mut outcome, on_event)?;
        }

        let files =
            FailureFiles { catalogue: self.catalogue, problem: self.problem, submission, row };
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
        tested.warnings.extend(seeds.warning());
        tested.notes.extend(seeds.notes());
        stages.push(Stage::listed(StageKind::Stress, seeds.kept));
        if tested.outcome.failure.is_some() {
            on_event(Event::Shrinking);
            tested.failure = Some(self.explain(&tested.outcome, setup, &tester, &build, &files)?);
        } else if build.c_file().is_some() {
            on_event(Event::Sanitizing);
            self.look_for_hidden_faults(&mut tested, &stages, setup, &tester, &build, &files)?;
        }
        Ok(Report::Tested(Box::new(tested)))
    }

    fn build(&self, submission: &Submission) -> Result<Build, BuildError> {
        match submission {
            Submission::File(file) => {
                let judge = self.problem.facts.judge;
                let mut compiler = Compiler::new(self.catalogue, self.runner, judge);
                compiler.standard = self.options.standard.clone();
                compiler.time_limit =
                    compiler.time_limit.mul_f64(self.options.factors.time.max(1.0));
                build_file(self.catalogue, self.problem, &compiler, file)
            }
            Submission::Solution => build_solution(self.catalogue, self.problem).map(Build::from),
            Submission::BuiltSolution(program) => Ok(Build::from(program.clone())),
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

    /// Shrinks and saves the failure of `outcome`, and gathers what may explain it.
    fn explain(
        &self,
        outcome: &Outcome,
        setup: &Setup,
        tester: &Tester,
        build: &Build,
        files: &FailureFiles,
    ) -> Result<Failure> {
        let first = outcome.failure.as_ref().expect("the program has failed");
        let stage = outcome.failed_stage.expect("a failure has a stage");
        if let Some(language) = build.language() {
            let judge = self.problem.facts.judge.profile();
            ensure_nothing_is_missing(&first.run.errors, language, &judge)?;
        }
        let shrunk = self.shrink(first, setup, tester)?;

        let mut hints = hints::of_executable(build, outcome.passed() == 0);
        hints.extend(hints::of_messages(&shrunk.result.run.errors));
        hints.extend(hints::of_stack(tester, &shrunk.result)?);
        let faults = match Sanitizer::build(tester, build) {
            Some(sanitizer) => sanitizer.explain(&shrunk.result)?,
            None => Vec::new(),
        };
        Ok(Failure {
            stage,
            first_input: first.case.input.clone(),
            doubt: doubt(&first.case, tester, setup.referee.as_ref())?,
            traps: hints::traps(self.problem),
            hints,
            faults,
            compiler_warnings: compiler_warnings(build)?,
            saved_input: files.save(&shrunk.result)?,
            shrunk,
        })
    }

    fn shrink(&self, failure: &TestResult, setup: &Setup, tester: &Tester) -> Result<Shrunk> {
        if !self.options.is_one_case()
            && let Some(referee) = &setup.referee
        {
            let deadline = Instant::now() + SHRINKING_TIME;
            return shrink(tester, referee, failure.clone(), |_| Instant::now() > deadline);
        }
        Ok(Shrunk { result: failure.clone(), is_cut_short: false })
    }

    /// Rejects a C or C++ program that passed only by luck, or warns that it may have done so.
    fn look_for_hidden_faults(
        &self,
        tested: &mut Tested,
        stages: &[Stage],
        setup: &Setup,
        tester: &Tester,
        build: &Build,
        files: &FailureFiles,
    ) -> Result<()> {
        tested.warnings.extend(hints::of_executable(build, false).into_iter().map(String::from));
        let Some(sanitizer) = Sanitizer::build(tester, build) else {
            tested.notes.push("the sanitizers are missing, or cannot build this file".into());
            return Ok(());
        };
        let budget = if self.options.budget.is_none() { Duration::MAX } else { SANITIZING_TIME };
        let Some(sighting) = sanitizer.search(stages, setup.referee.as_ref(), budget)? else {
            return Ok(());
        };
        let Sighting { stage, result, faults } = sighting;
        let saved_input = files.save(&result)?;
        if result.verdict == Verdict::Accepted {
            let input = shell_word(&saved_input);
            tested.warnings.extend(faults);
            tested
                .warnings
                .push(format!("that may fail on the judge. It happens on the input {input}"));
            return Ok(());
        }
        tested.outcome.overrule(stage, result.clone());
        tested.failure = Some(Failure {
            stage,
            first_input: result.case.input.clone(),
            shrunk: Shrunk { result, is_cut_short: false },
            doubt: None,
            traps: hints::traps(self.problem),
            hints: Vec::new(),
            faults,
            compiler_warnings: compiler_warnings(build)?,
            saved_input,
        });
        Ok(())
    }
}
