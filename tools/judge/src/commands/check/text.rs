//! The pieces that reports are made of.

use judge::judging::clip;

/// How many lines of an input or an output are shown.
pub const SHOWN_LINES: usize = 20;

/// One labelled line.
pub fn row(label: &str, text: &str) -> String {
    format!("  {label:8} {}\n", printable(text))
}

/// The start of a text, indented under a title.
pub fn block(title: &str, text: &str) -> String {
    let mut block = format!("\n{title}:\n");
    for line in text.lines().take(SHOWN_LINES) {
        block += &format!("  {}\n", printable(&clip(line)));
    }
    let count = text.lines().count();
    if count == 0 {
        block += "  (nothing)\n";
    } else if count > SHOWN_LINES {
        block += &format!("  ... ({count} lines in all)\n");
    }
    block
}

/// Keeps a program's control characters from the terminal.
pub fn printable(line: &str) -> String {
    line.replace(|character: char| character.is_control() && character != '\t', "\u{fffd}")
}
