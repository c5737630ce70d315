//! Saving a failure, so that it can be repeated.
//!
//! Each failure has a folder of its own, and no file is ever replaced. The files have fixed names,
//! which are read as a case whatever the program is called.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use catalogue::{Catalogue, Problem};

use super::options::Submission;
use crate::judging::TestResult;

const INPUT: &str = "case.in";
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
        let files = [
            SavedFile { name: INPUT, contents: result.case.input.as_bytes() },
            SavedFile { name: "case.out", contents: result.case.answer.as_bytes() },
            SavedFile { name: "case.actual", contents: actual },
        ];
        let place = self.catalogue.target_folder().join("judge/failures").join(&self.problem.id);
        let folder = save_in_numbered_folder(&place, &self.program_name(), &files)
            .with_context(|| format!("cannot save the failure in {}", place.display()))?;
        Ok(folder.join(INPUT))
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

struct SavedFile<'a> {
    name: &'static str,
    contents: &'a [u8],
}

/// Gives the first of `NAME-1`, `NAME-2` and so on that is new, or holds just these files already.
fn save_in_numbered_folder(place: &Path, name: &str, files: &[SavedFile]) -> io::Result<PathBuf> {
    fs::create_dir_all(place)?;
    let mut number = 0;
    loop {
        number += 1;
        let folder = place.join(format!("{name}-{number}"));
        match fs::create_dir(&folder) {
            Ok(()) => {
                for file in files {
                    fs::write(folder.join(file.name), file.contents)?;
                }
                return Ok(folder);
            }
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if files.iter().all(|file| file.is_in(&folder)) => return Ok(folder),
            Err(_) => {}
        }
    }
}

impl SavedFile<'_> {
    fn is_in(&self, folder: &Path) -> bool {
        fs::read(folder.join(self.name)).is_ok_and(|contents| contents == self.contents)
    }
}
