//! The reports on many programs, with one row or one JSON object for each.

use std::process::ExitCode;

use anyhow::Result;
use judge::check::{Outcome, Report};
use judge::judging::Verdict;
use judge::paths::shell_word;
use serde_json::{Value, json};

use super::details::details;
use super::entry::Entry;
use super::overview;
use crate::commands::{COULD_NOT, print};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// One line for each program.
    Brief,
    /// The same, but a rejected program gets its whole report.
    WithDetails,
    Json,
}

/// A row is printed as soon as it is known. JSON is printed at the end.
pub struct Rows {
    format: Format,
    name_width: usize,
    objects: Vec<Value>,
    accepted: usize,
    rejected: usize,
    incomplete: usize,
    unchecked: usize,
}

impl Rows {
    pub fn new(format: Format, entries: &[Entry]) -> Self {
        let name_width =
            entries.iter().map(|entry| entry.name().chars().count()).max().unwrap_or(0);
        Self {
            format,
            name_width,
            objects: Vec::new(),
            accepted: 0,
            rejected: 0,
            incomplete: 0,
            unchecked: 0,
        }
    }

    /// Counts programs that get no row.
    pub fn count_unchecked(&mut self, count: usize) {
        self.unchecked += count;
    }

    /// A program that could not be checked is reported, and does not stop the others.
    pub fn add(&mut self, entry: &Entry, report: &Result<Report>) -> Result<()> {
        match report {
            Ok(report) if report.verdict() == Verdict::Accepted => self.accepted += 1,
            Ok(report) if report.verdict() == Verdict::Incomplete => self.incomplete += 1,
            Ok(_) => self.rejected += 1,
            Err(error) => {
                self.unchecked += 1;
                eprintln!("error: {error:#}");
            }
        }
        if self.format == Format::Json {
            self.objects.push(object(entry, report));
            return Ok(());
        }
        let text = match report {
            Ok(report) => self.text(entry, report),
            Err(_) => "not checked".to_owned(),
        };
        print(&format!("{:width$}  {text}\n", entry.name(), width = self.name_width))
    }

    fn text(&self, entry: &Entry, report: &Report) -> String {
        let verdict = report.verdict();
        if let (Verdict::Accepted | Verdict::Incomplete, Some(tested)) = (verdict, report.tested())
        {
            format!("{verdict}  {}", overview::summary(entry.problem, tested))
        } else if self.format == Format::WithDetails {
            format!("{verdict}\n{}", details(entry, report))
        } else if let Some(input) = report.saved_input() {
            format!("{verdict} on {}", shell_word(input))
        } else {
            verdict.to_string()
        }
    }

    /// Prints the end of the table, and gives the exit status.
    pub fn finish(self) -> Result<ExitCode> {
        if self.format == Format::Json {
            print(&format!("{:#}\n", Value::Array(self.objects)))?;
        } else {
            let total = self.accepted + self.rejected + self.incomplete + self.unchecked;
            print(&format!("{} of {total} accepted\n", self.accepted))?;
        }
        if self.unchecked > 0 || self.incomplete > 0 {
            Ok(ExitCode::from(COULD_NOT))
        } else if self.rejected > 0 {
            Ok(ExitCode::FAILURE)
        } else {
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Users' scripts read these fields. See docs/test-data.md.
fn object(entry: &Entry, report: &Result<Report>) -> Value {
    let problem = &entry.problem.id;
    let program = entry.submission.file().map(|file| file.to_string_lossy());
    let report = match report {
        Ok(report) => report,
        Err(error) => {
            return json!({"problem": problem, "program": program, "error": format!("{error:#}")});
        }
    };
    let nothing_run = Outcome::default();
    let outcome = report.tested().map_or(&nothing_run, |tested| &tested.outcome);
    let warnings = report.tested().map(|tested| tested.warnings.clone()).unwrap_or_default();
    json!({
        "problem": problem,
        "program": program,
        "verdict": report.verdict().to_string(),
        "report": details(entry, report),
        "warnings": warnings,
        "time_ms": outcome.usage.milliseconds(),
        "memory_kb": outcome.usage.peak_kb,
        "passed": outcome.passed(),
        "total": outcome.total(),
        "input": report.saved_input().map(|file| file.to_string_lossy()),
    })
}
