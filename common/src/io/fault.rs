//! Telling the user what is wrong with the input.

use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::output::flush;

/// Those before the last token. It is global because proconio shows a field nothing but tokens.
pub(super) static LINE_BREAKS: AtomicUsize = AtomicUsize::new(0);

/// Prints the answers so far, says what was wrong at the last token read, and exits with status 2.
#[cold]
pub fn reject(expected: impl Display, found: impl Display) -> ! {
    report("error", expected, found);
    std::process::exit(2)
}

pub(super) fn report(level: &str, expected: impl Display, found: impl Display) {
    flush();
    let line = LINE_BREAKS.load(Relaxed) + 1;
    let message = format!("{level}: line {line}: expected {expected}, found {found}\n");
    let _ = std::io::stderr().write_all(message.as_bytes());
}

pub(super) fn describe(token: Option<&str>) -> String {
    match token {
        None => "the end of the input".into(),
        Some(text) if text.contains('\u{fffd}') => "binary data (not UTF-8 text)".into(),
        Some(text) if text.chars().count() > 40 => format!("`{text:.40}...`"),
        Some(text) => format!("`{text}`"),
    }
}
