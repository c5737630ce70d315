//! The text of one program's report.

use std::path::Path;

use judge::check::{Options, Report};
use judge::paths::shell_word;

use super::entry::Entry;
use super::text::{printable, row};
use super::{failure, overview};

/// All of the report that follows the verdict.
pub fn details(entry: &Entry, report: &Report) -> String {
    let tested = match report {
        Report::CompileError { messages, hint } => return compile_error(messages, *hint),
        Report::Tested(tested) => tested,
    };
    let mut text = String::new();
    for warning in &tested.warnings {
        text += &row("WARNING", warning);
    }
    text += &overview::rows(entry.problem, tested);
    if let Some(failure) = &tested.failure {
        text += &failure::rows(failure);
        text += &failure::blocks(&failure.shrunk.result);
        text += &how_to_repeat(entry, &failure.saved_input);
    }
    text
}

/// The command has every option without which the saved case would be judged differently.
fn how_to_repeat(entry: &Entry, input: &Path) -> String {
    let Options { helpers, factors, standard, .. } = entry.options;
    let mut command = entry.command.clone();
    if let Some(file) = entry.submission.file() {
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

fn compile_error(messages: &str, hint: Option<&str>) -> String {
    let hint = hint.map(|hint| row("hint", hint)).unwrap_or_default();
    let lines: Vec<_> = messages.trim_end().lines().map(printable).collect();
    format!("{hint}\n{}\n", lines.join("\n"))
}
