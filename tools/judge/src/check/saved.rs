//! Saving a failure, so that it can be repeated.
//!
//! Each failure has a folder of its own, named after what it holds, so none replaces another. The
//! files in it have fixed names, which are read as a case whatever the program is called.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result};
use catalogue::{Catalogue, Problem};

use super::options::Submission;
use crate::judging::TestResult;

/// How many characters of the program's name go into the name of the folder.
const NAME_LENGTH: usize = 40;

/// Where the failure of one program goes.
pub struct FailureFiles<'a> {
    pub catalogue: &'a Catalogue,
    pub problem: &'a Problem,
    pub submission: &'a Submission,
    /// The program's row among several.
    pub row: Option<usize>,
}

impl FailureFiles<'_> {
    /// Writes the input, the answer and the program's output, and gives the path of the input.
    pub fn save(&self, result: &TestResult) -> Result<PathBuf> {
        let actual = match &result.exchange {
            Some(exchange) => exchange.as_bytes(),
            None => &result.run.output,
        };
        let mut hasher = DefaultHasher::new();
        (&result.case.input, &result.case.answer, actual).hash(&mut hasher);
        let name = format!("{}-{:08x}", self.program_name(), hasher.finish() as u32);
        let failures = self.catalogue.target_folder().join("judge/failures");
        let folder = failures.join(&self.problem.id).join(name);

        let write = || -> io::Result<()> {
            fs::create_dir_all(&folder)?;
            fs::write(folder.join("case.in"), &result.case.input)?;
            fs::write(folder.join("case.out"), &result.case.answer)?;
            fs::write(folder.join("case.actual"), actual)
        };
        write().with_context(|| format!("cannot save the failure in {}", folder.display()))?;
        Ok(folder.join("case.in"))
    }

    /// A name that every shell and file system takes as it is.
    fn program_name(&self) -> String {
        let name = match self.submission.file() {
            Some(file) => file.file_stem().unwrap_or_default().to_string_lossy(),
            None => "solution".into(),
        };
        let plain = |character: char| if character.is_alphanumeric() { character } else { '_' };
        let name: String = name.chars().map(plain).take(NAME_LENGTH).collect();
        match self.row {
            Some(row) => format!("{row}-{name}"),
            None => name,
        }
    }
}
