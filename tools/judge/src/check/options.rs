//! What to check, and how.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::compile::Standard;
use crate::judging::Factors;

/// The program to check.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file or an executable.
    File(PathBuf),
    /// The workspace's solution.
    Solution,
}

impl Submission {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(file) => Some(file),
            Self::Solution => None,
        }
    }
}

/// What the program is run on.
#[derive(Clone, Debug)]
pub enum Inputs {
    /// All the stages. `added` are folders and zip files with more cases.
    All { added: Vec<PathBuf> },
    /// What the user's generator prints. The problem need not be in the workspace.
    GeneratorOnly,
    /// One file, which is not shrunk.
    One(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Options {
    pub inputs: Inputs,
    /// The referee's seed, and the generator's first.
    pub seed: u64,
    /// How many seeds the generator gets.
    pub seed_count: u32,
    pub factors: Factors,
    pub standard: Option<Standard>,
    /// How long the files may take in all. `None` runs every file.
    pub budget: Option<Duration>,
    pub helpers: HelperFiles,
}

impl Options {
    pub fn is_one_case(&self) -> bool {
        matches!(self.inputs, Inputs::One(_))
    }

    /// After the largest seed comes 0.
    pub(super) fn seeds(&self) -> impl ExactSizeIterator<Item = u64> {
        (0..self.seed_count).map(|step| self.seed.wrapping_add(step.into()))
    }
}

/// The helper programs that the user has named. These replace any in the problem's folder.
#[derive(Clone, Debug, Default)]
pub struct HelperFiles {
    pub generator: Option<PathBuf>,
    pub brute: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
}
