//! Telling the user what is wrong with the input.

use std::fmt::Display;
use std::io::Write;

use super::output::flush;
use super::reader::{READER, Reader};

/// Prints the answers so far, says what was wrong at the last token read, and exits with status 2.
pub fn reject(expected: impl Display, found: impl Display) -> ! {
    reject_at(token_line(), expected, found)
}

pub fn token_line() -> usize {
    READER.with_borrow(Reader::token_line)
}

pub fn reject_at(line: usize, expected: impl Display, found: impl Display) -> ! {
    report("error", line, expected, found);
    std::process::exit(2)
}

pub fn report(level: &str, line: usize, expected: impl Display, found: impl Display) {
    flush();
    let message = format!("{level}: line {line}: expected {expected}, found {found}\n");
    let _ = std::io::stderr().write_all(message.as_bytes());
}

pub fn describe(token: Option<&str>) -> String {
    match token {
        None => "the end of the input".into(),
        Some(text) if text.contains('\u{fffd}') || text.contains(char::is_control) => {
            "data that is not UTF-8 text (save the file as UTF-8)".into()
        }
        Some(text) if text.chars().count() > 40 => format!("`{text:.40}...`"),
        Some(text) => format!("`{text}`"),
    }
}
