//! Telling the user what is wrong with the input.

use std::fmt::Display;
use std::io::{Write, stderr};

/// Prints the answers so far, says what was wrong at the last token read, and exits with status 2.
pub fn reject(expected: impl Display, found: impl Display) -> ! {
    reject_at(super::input::token_line(), expected, found)
}

pub fn reject_at(line: usize, expected: impl Display, found: impl Display) -> ! {
    report("error", line, expected, found);
    std::process::exit(2)
}

pub fn report(level: &str, line: usize, expected: impl Display, found: impl Display) {
    super::output::flush();
    let _ = writeln!(stderr(), "{level}: line {line}: expected {expected}, found {found}");
}

pub fn describe(token: Option<&str>) -> String {
    match token {
        None => "the end of the input".into(),
        Some(text) if text.contains(|c: char| c.is_control() || c == '\u{fffd}') => {
            "data that is not UTF-8 text (save the file as UTF-8)".into()
        }
        Some(text) if text.chars().count() > 40 => format!("`{text:.40}...`"),
        Some(text) => format!("`{text}`"),
    }
}
