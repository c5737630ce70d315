//! Quoting a program's output in a message.

/// As much of a line as is worth showing.
pub fn clip(line: &str) -> String {
    match line.char_indices().nth(200) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}
