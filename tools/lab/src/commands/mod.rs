pub mod explain;
pub mod list;
pub mod play;
pub mod table;

use anstyle::Style;
use itertools::Itertools;

const BOLD: Style = Style::new().bold();

/// A picture, set in from the margin.
fn indented(picture: &str) -> String {
    picture.lines().map(|line| format!("  {line}").trim_end().to_string()).join("\n")
}

/// Text that may run to thousands of piles, cut to a few lines' worth.
fn shortened(text: &str) -> String {
    match text.get(..300).and_then(|start| start.rsplit_once(' ')) {
        Some((start, _)) => format!("{start} ..."),
        None => text.into(),
    }
}
