//! Writing a table in Markdown.

use std::fmt;

pub struct Table {
    pub headings: &'static [&'static str],
    /// Each cell is Markdown already.
    pub rows: Vec<Vec<String>>,
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "| {} |", self.headings.join(" | "))?;
        writeln!(formatter, "|{}", "---|".repeat(self.headings.len()))?;
        for row in &self.rows {
            writeln!(formatter, "| {} |", row.join(" | "))?;
        }
        Ok(())
    }
}

/// Keeps Markdown from reading anything into a cell's text.
pub fn escaped(text: &str) -> String {
    let mut cell = String::new();
    for character in text.replace('\n', " ").chars() {
        if "\\|[]<*_`".contains(character) {
            cell.push('\\');
        }
        cell.push(character);
    }
    cell
}
