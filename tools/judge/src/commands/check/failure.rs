//! Showing a failure.

use itertools::Itertools;
use judge::check::Failure;
use judge::judging::TestResult;

use super::text::{SHOWN_LINES, block, row};

/// Which case failed, and what may explain it.
pub fn rows(failure: &Failure) -> String {
    let mut text = row("failed", &which_file(failure));
    text += &row("cause", &failure.shrunk.result.cause);
    if let Some(doubt) = &failure.doubt {
        text += &row("note", doubt);
    }
    for hint in &failure.hints {
        text += &row("hint", hint);
    }
    for fault in &failure.faults {
        text += &row("fault", fault);
    }
    for warning in &failure.compiler_warnings {
        text += &row("compiler", warning);
    }
    if let Some(place) = &failure.traps {
        text += &row("traps", &format!("common mistakes in this problem: {place}"));
    }
    text
}

fn which_file(failure: &Failure) -> String {
    let case = &failure.shrunk.result.case;
    let mut text = format!("{} file `{}`", failure.stage, case.name);
    let before = failure.first_input.len();
    let after = case.input.len();
    if after < before {
        text += &format!(", shrunk from {before} to {after} bytes");
    } else if case.input != failure.first_input {
        text += ", simplified";
    }
    if failure.shrunk.is_cut_short {
        text += "; shrinking ran out of time";
    }
    text
}

/// The input, and what was expected and printed.
pub fn blocks(result: &TestResult) -> String {
    let TestResult { case, run, exchange, .. } = result;
    let mut text = block("Input", &case.input);
    if let Some(exchange) = exchange {
        let skipped = exchange.lines().count().saturating_sub(SHOWN_LINES);
        let title = if skipped == 0 { "Exchange" } else { "The end of the exchange" };
        text += &block(title, &exchange.lines().skip(skipped).join("\n"));
    } else {
        text += &block(&format!("Expected, from {}", case.origin), &case.answer);
        text += &block("Actual", &run.output_text());
    }
    if !run.errors.is_empty() {
        text += &block("Standard error", &run.errors);
    }
    text
}
