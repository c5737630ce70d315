//! How the commands dress text for a terminal.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use lab::table::text::Role;

pub const BOLD: Style = Style::new().bold();
const VALUE_COLOURS: [AnsiColor; 5] =
    [AnsiColor::Magenta, AnsiColor::Blue, AnsiColor::Green, AnsiColor::Yellow, AnsiColor::Cyan];

/// A piece of a table, in its colour.
pub fn coloured(role: Role, text: &str) -> String {
    let style = match role {
        Role::Background => Style::new().dimmed(),
        Role::Lost => AnsiColor::Red.on_default().bold(),
        Role::Value(value) => VALUE_COLOURS[value as usize % VALUE_COLOURS.len()].on_default(),
    };
    format!("{style}{text}{style:#}")
}

/// A picture, set in from the margin.
pub fn indented(picture: &str) -> String {
    picture.lines().map(|line| format!("  {line}").trim_end().to_string()).join("\n")
}

/// Text that may run to thousands of piles, cut to a few lines' worth.
pub fn shortened(text: &str) -> String {
    match text.get(..300).and_then(|start| start.rsplit_once(' ')) {
        Some((start, _)) => format!("{start} ..."),
        None => text.into(),
    }
}
