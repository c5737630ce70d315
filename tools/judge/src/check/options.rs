//! What to check, and how.

use std::path::{Path, PathBuf};

use crate::compile::Standard;
use crate::judging::Factors;
use crate::program::Program;

/// The program to check.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file or an executable.
    File(PathBuf),
    /// The workspace's solution.
    Solution,
    /// The workspace's solution, which is built already.
    BuiltSolution(Program),
}

impl Submission {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(file) => Some(file),
            Self::Solution | Self::BuiltSolution(_) => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Options {
    /// Folders and zip files with more cases.
    pub data: Vec<PathBuf>,
    /// An input to run in place of all the stages. It is not shrunk.
    pub only_case: Option<PathBuf>,
    /// The referee's seed, and the generator's first.
    pub seed: u64,
    /// How many seeds the generator gets.
    pub seed_count: u32,
    pub factors: Factors,
    pub standard: Option<Standard>,
    /// Whether to run every file, however long that takes.
    pub is_full: bool,
    pub helpers: HelperFiles,
}

/// The helper programs that the user has named. These replace any in the problem's folder.
#[derive(Clone, Debug, Default)]
pub struct HelperFiles {
    pub generator: Option<PathBuf>,
    pub brute: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
}
