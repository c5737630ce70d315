//! A set of cases for another judge to import.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use catalogue::Problem;

use super::case::Case;
use crate::referee::{Kind, Referee};

pub struct TestSet {
    pub cases: Vec<Case>,
    /// One for each stored file that was skipped.
    pub warnings: Vec<String>,
}

impl TestSet {
    /// The stored cases, and then the files of every legal kind.
    pub fn complete(problem: &Problem, referee: &Referee, seed: u64) -> Result<Self> {
        let found = problem.stored_cases()?;
        let mut cases = Case::all_stored(found.cases, Some(referee))?;
        for kind in Kind::LEGAL {
            cases.extend(Case::all_generated(referee, kind, seed)?);
        }
        Ok(Self { cases, warnings: found.warnings })
    }

    pub fn of_kind(referee: &Referee, kind: Kind, seed: u64) -> Result<Self> {
        Ok(Self { cases: Case::all_generated(referee, kind, seed)?, warnings: Vec::new() })
    }

    /// Writes `1.in`, `1.out`, `2.in` and so on. The folder must be new or empty, so that no file
    /// is replaced.
    pub fn write(&self, folder: &Path) -> Result<()> {
        let place = folder.display();
        fs::create_dir_all(folder).with_context(|| format!("cannot make {place}"))?;
        ensure!(fs::read_dir(folder)?.next().is_none(), "{place} is not empty");
        for (number, case) in (1..).zip(&self.cases) {
            fs::write(folder.join(format!("{number}.in")), &case.input)?;
            fs::write(folder.join(format!("{number}.out")), &case.answer)?;
        }
        Ok(())
    }
}
