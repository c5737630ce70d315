//! Telling the user which tests failed, in about one screen.

use std::process::ExitCode;

use anyhow::Result;

const MAX_LINES: usize = 6;
const MAX_COLUMNS: usize = 100;

/// Shows the first failure in full, and only the names of the others.
pub struct Report {
    id: &'static str,
    passed: usize,
    failed: Vec<String>,
}

impl Report {
    pub fn new(id: &'static str) -> Self {
        Self { id, passed: 0, failed: Vec::new() }
    }

    pub fn add(&mut self, name: &str, result: Result<()>) {
        let Err(error) = result else {
            self.passed += 1;
            return;
        };
        if self.failed.is_empty() {
            println!("{} fails on {name}: {error:#}\n", self.id);
        }
        self.failed.push(name.to_owned());
    }

    pub fn finish(self) -> ExitCode {
        if let [_, others @ ..] = &self.failed[..]
            && !others.is_empty()
        {
            println!("It also fails on {}", clipped(&others.join(", ")));
        }
        println!("{}: {} passed, {} failed", self.id, self.passed, self.failed.len());
        if self.failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

/// The first few lines of `text`, under a title.
pub fn excerpt(title: &str, text: &str) -> String {
    excerpt_around(title, text, 0)
}

/// A few lines of `text` that include the line with this index, under a title.
pub fn excerpt_around(title: &str, text: &str, index: usize) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let start = (index + 2).min(lines.len()).saturating_sub(MAX_LINES);
    let end = lines.len().min(start + MAX_LINES);
    let mut shown = format!("\n{title}:");
    if lines.is_empty() {
        shown += " nothing";
    }
    if start > 0 {
        shown += &format!("\n  ... (from line {})", start + 1);
    }
    for line in &lines[start..end] {
        shown += &format!("\n  {}", clipped(line));
    }
    if end < lines.len() {
        shown += &format!("\n  ... ({} lines in all)", lines.len());
    }
    shown
}

/// The start of `line`, with tabs and other control characters made visible.
fn clipped(line: &str) -> String {
    let mut shown = String::new();
    for (column, character) in line.chars().enumerate() {
        if column == MAX_COLUMNS {
            return shown + "...";
        } else if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
