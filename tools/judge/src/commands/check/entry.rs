//! One program to check.

use anyhow::Result;
use catalogue::Problem;
use judge::check::{Check, Options, Report, Submission};
use judge::paths::shell_word;

use super::progress::ProgressLine;
use super::text::printable;

pub struct Entry<'a> {
    pub problem: &'a Problem,
    pub submission: Submission,
    pub options: &'a Options,
    /// How the command that repeats a failure starts.
    pub command: String,
}

impl<'a> Entry<'a> {
    /// An entry of `cargo judge check`.
    pub fn new(problem: &'a Problem, submission: Submission, options: &'a Options) -> Self {
        Self { problem, submission, options, command: format!("cargo judge check {}", problem.id) }
    }

    /// Runs the check, and shows its progress meanwhile.
    pub fn check(&self, check: &Check, row: Option<usize>) -> Result<Report> {
        let progress = ProgressLine::new(&self.problem.id);
        check.run(&self.submission, row, &|event| progress.show(event))
    }

    /// What its row in a table is called.
    pub fn name(&self) -> String {
        match self.submission.file() {
            Some(file) => printable(&shell_word(file)),
            None => self.problem.id.clone(),
        }
    }
}
