//! Pictures of positions, in plain text. What is too large to draw is cut short.

use itertools::Itertools;
use rules::Cell;

use crate::notation::{spaced_pairs, widest};

/// The most stones in one line of a picture.
const MOST_STONES: u64 = 40;
/// The most numbered cells along one side.
pub const MOST_CELLS: u64 = 30;
pub const MOST_LINES: usize = 24;

/// The lines, or the first of them and a count of the rest.
pub fn lines(lines: impl ExactSizeIterator<Item = String>) -> String {
    let total = lines.len();
    let shown = if total > MOST_LINES { MOST_LINES - 1 } else { total };
    let mut text = lines.take(shown).map(|line| line.trim_end().to_string()).join("\n");
    if shown < total {
        text += &format!("\n... and {} more", total - shown);
    }
    if text.is_empty() { "(nothing)".into() } else { text }
}

fn stones(size: u64) -> String {
    "o".repeat(size.min(MOST_STONES) as usize) + if size > MOST_STONES { "..." } else { "" }
}

/// A lone pile.
pub fn pile(size: u64) -> String {
    format!("{size}  {}", stones(size)).trim_end().into()
}

/// One line for each pile, which is called a `noun` and numbered from `first`.
pub fn piles(noun: &str, first: usize, sizes: &[u64]) -> String {
    let name_width = widest([sizes.len()]);
    let width = widest(sizes);
    lines(sizes.iter().enumerate().map(|(index, &size)| {
        format!("{noun} {:>name_width$}:  {size:>width$}  {}", first + index, stones(size))
    }))
}

/// A grid with its rows and columns numbered, in the order given.
pub fn grid(
    rows: impl Iterator<Item = u64>,
    columns: impl Iterator<Item = u64> + Clone,
    mark: impl Fn(u64, u64) -> char,
) -> String {
    let numbers = columns.clone().map(|column| format!("{column:>3}")).join("");
    let mut lines = vec![format!("  {numbers}")];
    for row in rows {
        let marks = columns.clone().map(|column| format!("{:>3}", mark(row, column))).join("");
        lines.push(format!("{row:>2}{marks}"));
    }
    lines.iter().map(|line| line.trim_end()).join("\n")
}

/// Marked cells on a grid that is numbered from `first`.
pub fn cells(first: u64, marked: &[Cell]) -> String {
    let last_row = marked.iter().map(|&(row, _)| row).max().unwrap_or(first);
    let last_column = marked.iter().map(|&(_, column)| column).max().unwrap_or(first);
    if last_row.max(last_column) >= MOST_LINES as u64 {
        return lines(marked.chunks(2).map(spaced_pairs));
    }
    let mark = |row, column| if marked.contains(&(row, column)) { 'O' } else { '.' };
    grid(first..=last_row, first..=last_column, mark)
}

/// Tokens on a strip that is numbered from `first`. Where several share a cell, their number.
pub fn strip(first: u64, cells: &[u64]) -> String {
    let last = cells.iter().copied().max().unwrap_or(first);
    if last > MOST_CELLS {
        return lines(cells.iter().map(|cell| format!("a token on cell {cell}")));
    }
    ruled(first, last, |cell| match cells.iter().filter(|&&token| token == cell).count() {
        0 => ".".into(),
        1 => "O".into(),
        several => several.to_string(),
    })
}

/// The numbers of a strip's cells, above their marks.
pub fn ruled(first: u64, last: u64, mark: impl Fn(u64) -> String) -> String {
    let numbers = (first..=last).map(|cell| format!("{cell:>3}")).join("");
    let marks = (first..=last).map(|cell| format!("{:>3}", mark(cell))).join("");
    format!("{numbers}\n{marks}")
}
