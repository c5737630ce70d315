//! `cargo judge check`
//!
//! Each program is an `entry`. One alone gets its whole report (`details`, which is made of
//! `overview` and `failure`), and several get a `table`.

mod arguments;
mod details;
mod entry;
mod failure;
mod overview;
mod progress;
mod table;
mod text;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use catalogue::{Catalogue, sources_under};
use judge::check::{Check, Submission};
use judge::compile::build_referees;
use judge::judging::Verdict;
use judge::runner::Runner;

use super::{COULD_NOT, all_problems, find_problem, print};
pub use arguments::{CheckArguments, RunArguments};
use details::details;
pub use entry::Entry;
use progress::ProgressLine;
use table::{Format, Rows};

pub fn run(catalogue: &Catalogue, arguments: &CheckArguments) -> Result<ExitCode> {
    let Some(id) = &arguments.id else { return check_all_solutions(catalogue, arguments) };
    let problem = find_problem(catalogue, id)?;
    let runner = Runner::new()?;
    let options = arguments.options();
    let check = Check::new(catalogue, problem, &runner, &options);
    let mut entries = Vec::new();
    for submission in submissions(&arguments.programs)? {
        entries.push(Entry::new(problem, submission, &options));
    }

    let has_folder = arguments.programs.iter().any(|path| path.is_dir());
    if let [entry] = &entries[..]
        && !has_folder
        && !arguments.json
    {
        return check_alone(entry, &check);
    }

    let format = if arguments.json { Format::Json } else { Format::Brief };
    let mut rows = Rows::new(format, &entries);
    for (row, entry) in (1..).zip(&entries) {
        rows.add(entry, &entry.check(&check, Some(row)))?;
    }
    rows.finish()
}

/// Runs the check, prints the whole report, and gives the exit status.
pub fn check_alone(entry: &Entry, check: &Check) -> Result<ExitCode> {
    let report = entry.check(check, None)?;
    print(&format!("{}\n{}", report.verdict(), details(entry, &report)))?;
    Ok(match report.verdict() {
        Verdict::Accepted => ExitCode::SUCCESS,
        Verdict::Incomplete => ExitCode::from(COULD_NOT),
        _ => ExitCode::FAILURE,
    })
}

/// The named files and the source files in the named folders, or else the workspace's solution.
fn submissions(paths: &[PathBuf]) -> Result<Vec<Submission>> {
    if paths.is_empty() {
        return Ok(vec![Submission::Solution]);
    }
    let mut files = Vec::new();
    for path in paths {
        let found = if path.is_dir() { sources_under(path)? } else { vec![path.clone()] };
        ensure!(!found.is_empty(), "no source files in {}", path.display());
        files.extend(found);
    }
    Ok(files.into_iter().map(Submission::File).collect())
}

fn check_all_solutions(catalogue: &Catalogue, arguments: &CheckArguments) -> Result<ExitCode> {
    let problems = all_problems(catalogue);
    let runner = Runner::new()?;
    let options = arguments.options();

    let progress = ProgressLine::new("all");
    progress.draw("compiling");
    // One build is quicker than many. A referee that does not build is named by its own check.
    let _ = build_referees(catalogue, &problems);
    drop(progress);

    let mut entries = Vec::new();
    for problem in problems {
        entries.push(Entry::new(problem, Submission::Solution, &options));
    }
    let format = if arguments.json { Format::Json } else { Format::WithDetails };
    let mut rows = Rows::new(format, &entries);
    rows.count_unchecked(catalogue.broken.len());
    for entry in &entries {
        let check = Check::new(catalogue, entry.problem, &runner, &options);
        rows.add(entry, &entry.check(&check, None))?;
    }
    rows.finish()
}
