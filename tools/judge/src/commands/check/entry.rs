//! One program to check, and the text of its report.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use catalogue::Problem;
use judge::check::{Check, Options, Report, Submission};
use judge::judging::Verdict;
use judge::paths::shell_word;

use super::progress::ProgressLine;
use super::text::{printable, row};
use super::{failure, overview};
use crate::commands::{COULD_NOT, print};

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

    /// Runs the check, prints the whole report, and gives the exit status.
    pub fn check_alone(&self, check: &Check) -> Result<ExitCode> {
        let report = self.check(check, None)?;
        print(&format!("{}\n{}", report.verdict(), self.details(&report)))?;
        Ok(match report.verdict() {
            Verdict::Accepted => ExitCode::SUCCESS,
            Verdict::Incomplete => ExitCode::from(COULD_NOT),
            _ => ExitCode::FAILURE,
        })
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

    /// All of the report that follows the verdict.
    pub fn details(&self, report: &Report) -> String {
        let tested = match report {
            Report::CompileError { messages, hint } => return compile_error(messages, *hint),
            Report::Tested(tested) => tested,
        };
        let mut text = String::new();
        for warning in &tested.warnings {
            text += &row("WARNING", warning);
        }
        text += &overview::rows(self.problem, tested);
        if let Some(failure) = &tested.failure {
            text += &failure::rows(failure);
            text += &failure::blocks(&failure.shrunk.result);
            text += &self.how_to_repeat(&failure.saved_input);
        }
        text
    }

    /// The command has every option without which the saved case would be judged differently.
    fn how_to_repeat(&self, input: &Path) -> String {
        let Options { helpers, factors, standard, .. } = self.options;
        let mut command = self.command.clone();
        if let Some(file) = self.submission.file() {
            command += &format!(" {}", shell_word(file));
        }
        command += &format!(" --case {}", shell_word(input));
        if let Some(checker) = &helpers.checker {
            command += &format!(" --checker {}", shell_word(checker));
        }
        if let Some(interactor) = &helpers.interactor {
            command += &format!(" --interactor {}", shell_word(interactor));
        }
        if factors.time != 1.0 {
            command += &format!(" --time-factor {}", factors.time);
        }
        if factors.memory != 1.0 {
            command += &format!(" --memory-factor {}", factors.memory);
        }
        if let Some(standard) = standard {
            command += &format!(" --std {standard}");
        }
        let folder = shell_word(input.parent().unwrap_or(input));
        format!("\nThe files are in {folder}. To repeat:\n  {command}\n")
    }
}

fn compile_error(messages: &str, hint: Option<&str>) -> String {
    let hint = hint.map(|hint| row("hint", hint)).unwrap_or_default();
    let lines: Vec<_> = messages.trim_end().lines().map(printable).collect();
    format!("{hint}\n{}\n", lines.join("\n"))
}
