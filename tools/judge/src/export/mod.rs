//! A set of files for another judge to import, and to score one by one.
//!
//! `pool` generates many files, `choice` picks those that keep a `cheat` from a high score, and
//! `folder` writes them.

mod cheat;
mod choice;
mod folder;
mod pool;

use anyhow::Result;
use catalogue::{Catalogue, Problem, sources_under};

use crate::data::Case;
use crate::referee::{Judging, Kind, Referee};
use crate::runner::Runner;
use cheat::{WrongProgram, commonest_answer};
use choice::Choice;
pub use folder::SetFolder;

pub struct TestSet {
    pub cases: Vec<Case>,
    /// Each way in which the set is weaker than it should be.
    pub warnings: Vec<String>,
}

/// What a scored set is made from.
pub struct Export<'a> {
    pub catalogue: &'a Catalogue,
    pub runner: &'a Runner,
    pub problem: &'a Problem,
    pub referee: &'a Referee,
}

impl TestSet {
    /// Every file of one kind.
    pub fn of_kind(referee: &Referee, kind: Kind, seed: u64) -> Result<Self> {
        Ok(Self { cases: Case::all_generated(referee, kind, seed)?, warnings: Vec::new() })
    }
}

impl Export<'_> {
    /// `count` different files, from easy to large. Where the referee's files allow it, neither a
    /// constant answer nor a program from `wrong/` passes more than three quarters of them.
    pub fn scored_set(&self, count: usize, seed: u64) -> Result<TestSet> {
        let stored = self.problem.stored_cases()?;
        let mut warnings = stored.warnings;
        let pool = pool::gather(self.referee, stored.cases, count, seed)?;
        let programs = self.wrong_programs(&mut warnings)?;

        let mut choice = Choice::new(count);
        for program in &programs {
            choice.defeat(program, &pool, self.referee)?;
        }
        choice.fill_from(&pool);
        let cases = choice.easiest_first();

        if cases.len() < count {
            warnings.push(format!("the referee makes only {} different files", cases.len()));
        }
        warnings.extend(self.high_scores(&cases, &programs)?);
        Ok(TestSet { cases, warnings })
    }

    /// A program that cannot be built here is left out, so that a set needs no C compiler.
    fn wrong_programs(&self, warnings: &mut Vec<String>) -> Result<Vec<WrongProgram<'_>>> {
        let mut programs = Vec::new();
        let folder = self.problem.folder.join("wrong");
        if !folder.is_dir() {
            return Ok(programs);
        }
        for file in sources_under(&folder)? {
            match WrongProgram::build(
                self.catalogue,
                self.runner,
                self.problem,
                self.referee,
                &file,
            ) {
                Ok(program) => programs.push(program),
                Err(error) => {
                    warnings.push(format!("{} may pass this set: {error:#}", file.display()));
                }
            }
        }
        Ok(programs)
    }

    /// A warning for each cheat that still passes too many files.
    fn high_scores(&self, cases: &[Case], programs: &[WrongProgram]) -> Result<Vec<String>> {
        let total = cases.len();
        let allowed = choice::most_passes(total);
        let mut scores = Vec::new();
        if self.referee.about.judging != Judging::Interactive {
            scores.push(("a constant answer", commonest_answer(cases)));
        }
        for program in programs {
            scores.push((&program.name, total - program.failures(cases, total - allowed)?));
        }
        scores.retain(|&(_, passed)| passed > allowed);
        let warning = |(cheat, passed)| {
            format!(
                "{cheat} passes {passed} of the {total} files: too few of this problem's files reject it"
            )
        };
        Ok(scores.into_iter().map(warning).collect())
    }
}
