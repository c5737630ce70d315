//! Pictures of positions, in plain text. What is too large to draw is cut short.

use crate::prelude::*;

/// The most stones or cells in one line of a picture.
pub const WIDEST: u64 = 40;
const MOST_LINES: usize = 24;

/// The lines, or the first of them and a count of the rest.
pub fn lines(lines: impl ExactSizeIterator<Item = String>) -> String {
    let hidden = if lines.len() > MOST_LINES { lines.len() - (MOST_LINES - 1) } else { 0 };
    let shown = lines.len() - hidden;
    let more = (hidden > 0).then(|| format!("... and {hidden} more"));
    let text = lines.take(shown).chain(more).map(|line| line.trim_end().to_string()).join("\n");
    if text.is_empty() { "(nothing)".into() } else { text }
}

/// The width of the longest.
pub fn widest(items: impl IntoIterator<Item = impl ToString>) -> usize {
    items.into_iter().map(|item| item.to_string().len()).max().unwrap_or(0)
}

pub fn stones(size: u64) -> String {
    "o".repeat(size.min(WIDEST) as usize) + if size > WIDEST { "..." } else { "" }
}

/// A lone pile.
pub fn pile(size: u64) -> String {
    format!("{size}  {}", stones(size)).trim_end().into()
}

/// One line for each pile, which is called a `noun` and numbered from `first`.
pub fn piles(noun: &str, first: usize, sizes: &[u64]) -> String {
    let (name_width, width) = (widest([sizes.len()]), widest(sizes));
    lines(sizes.iter().enumerate().map(|(index, &size)| {
        format!("{noun} {:>name_width$}:  {size:>width$}  {}", first + index, stones(size))
    }))
}

/// A grid with its rows and columns numbered, in the order given.
pub fn grid(
    rows: impl Iterator<Item = u64>,
    columns: impl Iterator<Item = u64> + Clone,
    mark: impl Fn(u64, u64) -> String,
) -> String {
    let line = |name: String, marks: Vec<String>| {
        format!("{name:>2}{}", marks.iter().map(|mark| format!("{mark:>3}")).join(""))
    };
    let heading = line(String::new(), columns.clone().map(|column| column.to_string()).collect());
    let rows = rows.map(|row| {
        line(row.to_string(), columns.clone().map(|column| mark(row, column)).collect())
    });
    std::iter::once(heading).chain(rows).map(|line| line.trim_end().to_string()).join("\n")
}

/// Marked cells on a grid that is numbered from `first`.
pub fn cells(first: u64, marked: &[Cell]) -> String {
    let corner =
        marked.iter().fold((first, first), |far, cell| (far.0.max(cell.0), far.1.max(cell.1)));
    if corner.0.max(corner.1) >= MOST_LINES as u64 {
        return lines(marked.chunks(2).map(spaced_pairs));
    }
    let mark = |row, column| if marked.contains(&(row, column)) { "O" } else { "." }.into();
    grid(first..=corner.0, first..=corner.1, mark)
}

/// Tokens on a strip that is numbered from `first`. Where several share a cell, their number.
pub fn strip(first: u64, cells: &[u64]) -> String {
    let last = cells.iter().copied().max().unwrap_or(first);
    if last > 30 {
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
    format!("{numbers}\n{}", (first..=last).map(|cell| format!("{:>3}", mark(cell))).join(""))
}
