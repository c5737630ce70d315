//! Showing a failure, and saving it so that it can be repeated.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use judge::catalogue::{Catalogue, Problem};
use judge::check::{Case, Examiner, Origin, Shrunk, Trial, Verdict};
use judge::runner::Status;

use super::Arguments;
use super::report::row;

const SHOWN_LINES: usize = 20;
const SHOWN_COLUMNS: usize = 200;

/// `first` is the failure as it was found, in `stage`.
pub fn describe(examiner: &Examiner, stage: &str, first: &Trial, shrunk: &Shrunk) -> String {
    let Trial { case, run, .. } = &shrunk.trial;
    let mut failed = format!("{stage} file `{}`", case.name);
    let (before, after) = (first.case.input.len(), case.input.len());
    if after < before {
        failed += &format!(", shrunk from {before} to {after} bytes");
    } else if case.input != first.case.input {
        failed += ", simplified";
    }
    if shrunk.cut_short {
        failed += "; shrinking ran out of time";
    }
    let actual = String::from_utf8_lossy(&run.output);
    let mut text = row("failed", failed) + &row("cause", cause(examiner, &shrunk.trial, &actual));
    text.extend(doubt(examiner, &first.case).map(|doubt| row("note", doubt)));

    text += &block("Input", &case.input);
    if let Some(answer) = &case.answer {
        text += &block(&format!("Expected, from {}", answer.origin), &answer.text);
    }
    text += &block("Actual", &actual);
    if !run.errors.is_empty() {
        text += &block("Standard error", &run.errors);
    }
    text
}

fn cause(examiner: &Examiner, trial: &Trial, actual: &str) -> String {
    let (Status::Success, Some(answer)) = (&trial.run.status, &trial.case.answer) else {
        return trial.run.status.to_string();
    };
    let index = examiner.comparison().first_difference(&answer.text, actual).unwrap_or(0);
    // Quoting shows the blanks, which may be all that differs.
    let [expected, found] = [&answer.text, actual].map(|text| {
        let line = text.split_inclusive('\n').nth(index);
        line.map_or("the end of the output".into(), |line| format!("{:?}", clip(line)))
    });
    format!("line {}: expected {expected}, found {found}", index + 1)
}

/// Says so if the fault may lie in a stored case, and not in the program.
fn doubt(examiner: &Examiner, case: &Case) -> Option<String> {
    let answer = case.answer.as_ref().filter(|answer| answer.origin == Origin::File)?;
    let referee = examiner.problem.referee()?;
    if let Err(error) = referee.validate(&case.input) {
        return Some(format!("{}.in breaks the statement: {error:#}", case.name));
    }
    let verdict =
        Verdict::of_output(examiner.comparison(), &referee.oracle(&case.input)?, &answer.text);
    (verdict != Verdict::Accepted)
        .then(|| format!("the stored answer of {} differs from the search's", case.name))
}

fn block(title: &str, text: &str) -> String {
    let mut lines = text.lines().take(SHOWN_LINES).map(|line| printable(&clip(line))).collect_vec();
    match text.lines().count() {
        0 => lines.push("(nothing)".into()),
        count if count > SHOWN_LINES => lines.push(format!("... ({count} lines in all)")),
        _ => {}
    }
    format!("\n{title}:\n  {}\n", lines.join("\n  "))
}

fn clip(line: &str) -> String {
    match line.char_indices().nth(SHOWN_COLUMNS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// Keeps a program's control characters from the terminal.
fn printable(line: &str) -> String {
    line.replace(|character: char| character.is_control() && character != '\t', "\u{fffd}")
}

/// Writes the failure's files, and says where they are and how to run them again.
pub fn save(
    catalogue: &Catalogue,
    problem: &Problem,
    trial: &Trial,
    arguments: &Arguments,
) -> Result<String> {
    let folder = catalogue.target_folder.join("judge/failures").join(&problem.id);
    let program = arguments.program.as_deref();
    let name =
        program.and_then(Path::file_name).map_or("solution".into(), |name| name.to_string_lossy());
    let file = |extension| folder.join(format!("{name}.{extension}"));
    let write = || {
        fs::create_dir_all(&folder)?;
        fs::write(file("in"), &trial.case.input)?;
        fs::write(file("actual"), &trial.run.output)?;
        match &trial.case.answer {
            Some(answer) => fs::write(file("out"), &answer.text),
            None if file("out").exists() => fs::remove_file(file("out")),
            None => Ok(()),
        }
    };
    write().with_context(|| format!("cannot save the failure in {}", folder.display()))?;

    let mut command = format!("cargo judge check {}", problem.id);
    command.extend(program.map(|program| format!(" {}", shell_word(program))));
    command += &format!(" --case {}", shell_word(&file("in")));
    if arguments.time_factor != 1.0 {
        command += &format!(" --time-factor {}", arguments.time_factor);
    }
    Ok(format!("\nThe files are in {}. To repeat:\n  {command}\n", shell_word(&folder)))
}

/// The path, from the current folder if it is inside that, and quoted if a shell needs it.
fn shell_word(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).unwrap_or(path).to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into() };
    if path.chars().all(|character| character.is_alphanumeric() || "/._-+:".contains(character)) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
