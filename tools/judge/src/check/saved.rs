//! Saving a failure, so that it can be repeated. The files go into a folder that is the judge's own.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result};
use catalogue::{Catalogue, Problem};

use super::options::Submission;
use crate::judging::TestResult;

/// Where the failure of one program goes.
pub struct FailureFiles<'a> {
    pub catalogue: &'a Catalogue,
    pub problem: &'a Problem,
    pub submission: &'a Submission,
    /// The program's row among several, which keeps their files apart.
    pub row: Option<usize>,
}

impl FailureFiles<'_> {
    /// Writes the input, the answer and the program's output, and gives the path of the input.
    pub fn save(&self, result: &TestResult) -> Result<PathBuf> {
        let folder = self.catalogue.target_folder().join("judge/failures").join(&self.problem.id);
        let file = |extension| folder.join(format!("{}.{extension}", self.stem()));
        let actual = match &result.exchange {
            Some(exchange) => exchange.as_bytes(),
            None => &result.run.output,
        };
        let write = || -> io::Result<()> {
            fs::create_dir_all(&folder)?;
            fs::write(file("in"), &result.case.input)?;
            fs::write(file("out"), &result.case.answer)?;
            fs::write(file("actual"), actual)
        };
        write().with_context(|| format!("cannot save the failure in {}", folder.display()))?;
        Ok(file("in"))
    }

    fn stem(&self) -> String {
        let name = match self.submission.file() {
            Some(file) => file.file_name().unwrap_or_default().to_string_lossy(),
            None => "solution".into(),
        };
        match self.row {
            Some(row) => format!("{row}-{name}"),
            None => name.into_owned(),
        }
    }
}
