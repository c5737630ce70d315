//! The list of one solution's tests.

use std::env;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use catalogue::{Framing, Problem, workspace_root};
use predicates::ord::eq;

use crate::binary::{Binary, give_stack};
use crate::report::Report;
use crate::script::Script;
use crate::stored::{self, Accepts, Interacts, Judging};
use crate::{bad_input, helpers, relocated};

/// The tests of one solution.
pub struct Solution {
    id: &'static str,
    binary: Binary,
    judging: Judging,
    framing: Option<Framing>,
    varied: Option<&'static str>,
    /// The first game of an interactive solution.
    script: Option<Script>,
    added: Vec<AddedTest>,
}

struct AddedTest {
    name: String,
    run: Box<dyn Fn(Binary) -> Result<()>>,
}

impl Solution {
    /// Starts with one test for each case in `judge-data/<id>`.
    pub fn new(id: &'static str, binary: &'static str) -> Self {
        Self {
            id,
            binary: Binary(relocated(binary)),
            judging: Judging::OneAnswer,
            framing: None,
            varied: None,
            script: None,
            added: Vec::new(),
        }
    }

    /// For a problem with several right answers. Pass the function that its referee uses.
    pub fn accepts(self, accepts: Accepts) -> Self {
        Self { judging: Judging::SeveralAnswers(accepts), ..self }
    }

    /// For an interactive problem. Pass a function that plays a stored case against the program.
    pub fn interacts(self, interacts: Interacts) -> Self {
        Self { judging: Judging::Interactive(interacts), ..self }
    }

    /// Adds tests that spoil the first sample in many ways. The solution must never crash on them.
    pub fn reads(self, framing: Framing) -> Self {
        Self { framing: Some(framing), ..self }
    }

    /// Makes `reads` spoil this stored case instead, where the first sample is slow or too plain.
    pub fn varies(self, name: &'static str) -> Self {
        Self { varied: Some(name), ..self }
    }

    /// Adds a test that `input` gives `output`: for input beyond the judge's bounds.
    pub fn answers(self, name: &str, input: impl Into<String>, output: &'static str) -> Self {
        let input = input.into();
        self.add(format!("answers {name}"), move |binary| {
            binary.run(&input)?.expect(0, eq(output), eq(""))
        })
    }

    /// Adds a test that `input` gives the `earlier` answers, then `error` and exit status 2.
    pub fn refuses(
        self,
        name: &str,
        input: &'static str,
        earlier: &'static str,
        error: &'static str,
    ) -> Self {
        self.add(format!("refuses {name}"), move |binary| {
            binary.run(input)?.expect(2, eq(earlier), eq(format!("error: {error}\n")))
        })
    }

    /// For an interactive problem: adds a fixed game, whose lines start with `judge:` or `program:`.
    /// `reads` then spoils the first such game.
    pub fn plays(mut self, name: &str, script: &'static str) -> Self {
        self.script.get_or_insert(Script(script));
        self.add(format!("plays {name}"), move |binary| Script(script).play(binary))
    }

    /// Runs the stored cases, and the tests that were added.
    pub fn test(self) -> ExitCode {
        self.report(|problem, report| {
            self.run_stored_cases(problem, report)?;
            self.run_added_tests(problem, report)
        })
    }

    /// Runs only the tests that were added. Another right solution need not pass them.
    pub fn test_limits(self) -> ExitCode {
        self.report(|problem, report| self.run_added_tests(problem, report))
    }

    fn add(mut self, name: String, run: impl Fn(Binary) -> Result<()> + 'static) -> Self {
        self.added.push(AddedTest { name, run: Box::new(run) });
        self
    }

    fn report(&self, run: impl FnOnce(&Problem, &mut Report) -> Result<()>) -> ExitCode {
        let mut report = Report::new(self.id);
        let result = self.problem().and_then(|problem| {
            give_stack(problem.facts.stack_kb());
            run(&problem, &mut report)
        });
        if result.is_err() {
            report.add("its files", result);
        }
        report.finish()
    }

    /// Cargo starts a test in the folder of its package.
    fn problem(&self) -> Result<Problem> {
        let problem = Problem::load(&workspace_root()?, &env::current_dir()?)?;
        ensure!(problem.id == self.id, "the tests of {} give the id {}", problem.id, self.id);
        Ok(problem)
    }

    fn run_stored_cases(&self, problem: &Problem, report: &mut Report) -> Result<()> {
        let only_referee_plays = self.script.is_some()
            && problem.has_referee()
            && !matches!(self.judging, Judging::Interactive(_));
        if only_referee_plays || helpers::has_checker_or_interactor(problem)? {
            report.add("`cargo judge check`", helpers::check_stored_cases(problem, self.binary));
            return Ok(());
        }
        let found = problem.stored_cases()?;
        for warning in found.warnings {
            eprintln!("warning: {warning}");
        }
        for case in &found.cases {
            let name = format!("case {}", case.name);
            report.add(&name, stored::check(problem, case, self.binary, self.judging));
        }
        Ok(())
    }

    fn run_added_tests(&self, problem: &Problem, report: &mut Report) -> Result<()> {
        for test in &self.added {
            report.add(&test.name, (test.run)(self.binary));
        }
        if let Some(framing) = self.framing {
            bad_input::check(self.binary, &self.input_to_spoil(problem)?, framing, report)?;
        }
        Ok(())
    }

    fn input_to_spoil(&self, problem: &Problem) -> Result<String> {
        if let Some(script) = self.script {
            return script.said_by_judge();
        }
        let mut cases = problem.stored_cases()?.cases.into_iter();
        let case = cases.find(|case| self.varied.is_none_or(|name| case.name == name));
        Ok(case.context("the case to vary is missing")?.input)
    }
}
