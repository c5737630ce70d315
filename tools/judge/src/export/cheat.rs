//! Two ways to score without solving the problem: a constant answer, and a known wrong program.

use std::path::Path;

use anyhow::Result;
use catalogue::{Catalogue, Problem};
use itertools::Itertools;

use crate::building::build_file;
use crate::compile::Compiler;
use crate::data::Case;
use crate::judging::{Factors, Tester, Verdict};
use crate::paths::from_here;
use crate::referee::Referee;
use crate::runner::Runner;

/// The limits are generous, so that the speed of this machine does not change the set.
const FACTORS: Factors = Factors { time: 2.0, memory: 1.0 };

pub struct WrongProgram<'a> {
    pub name: String,
    tester: Tester<'a>,
}

impl<'a> WrongProgram<'a> {
    pub fn build(
        catalogue: &Catalogue,
        runner: &'a Runner,
        problem: &Problem,
        referee: &'a Referee,
        file: &Path,
    ) -> Result<Self> {
        let compiler = Compiler::new(catalogue, runner, problem.facts.judge);
        let build = build_file(catalogue, problem, &compiler, file)?;
        let tester = Tester::new(runner, problem, Some(referee), build.program, FACTORS)?;
        Ok(Self { name: from_here(file).display().to_string(), tester })
    }

    pub fn fails(&self, case: &Case) -> Result<bool> {
        Ok(self.tester.test(case.clone())?.verdict != Verdict::Accepted)
    }

    /// How many of the cases it fails. A failure may be a time-out, so this stops at `enough`.
    pub fn failures(&self, cases: &[Case], enough: usize) -> Result<usize> {
        let mut failures = 0;
        for case in cases {
            if failures < enough && self.fails(case)? {
                failures += 1;
            }
        }
        Ok(failures)
    }
}

/// What a program that ignores its input prints to pass this file: one line for each of its test
/// cases, or else the whole answer.
pub fn constant_answer(case: &Case) -> &str {
    case.answer.lines().all_equal_value().unwrap_or(&case.answer)
}

/// How many files the best constant answer passes.
pub fn commonest_answer(cases: &[Case]) -> usize {
    cases.iter().map(constant_answer).counts().into_values().max().unwrap_or(0)
}
