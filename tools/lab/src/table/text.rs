//! A table as text. The caller chooses the colours, if any.

use itertools::Itertools;

use super::data::{Body, Grid, Row, Shows, Table};
use crate::notation::widest;

const LINE_WIDTH: usize = 100;
const SHELF_WIDTH: usize = 80;

/// What a piece of the text is.
#[derive(Clone, Copy)]
pub enum Role {
    /// A label, or anything else that should not catch the eye.
    Background,
    Lost,
    /// A Grundy value other than 0.
    Value(u64),
}

/// Dresses a piece of the text for its role, without changing its visible width.
pub type Paint = fn(Role, &str) -> String;

/// The [`Paint`] that changes nothing.
pub fn plain(_: Role, text: &str) -> String {
    text.to_string()
}

/// The title, the body, the notes and the source.
pub fn render(table: &Table, paint: Paint) -> String {
    let body = body_lines(table, paint).join("\n");
    let notes = table.notes.iter().map(|note| format!("{note}\n")).join("");
    format!("{}\n\n{body}\n\n{notes}Source: {}.\n", table.title, table.source)
}

pub(super) fn body_lines(table: &Table, paint: Paint) -> Vec<String> {
    match &table.body {
        Body::Row(row) => {
            short_row(row, paint).unwrap_or_else(|| grid(&row.folded(table.period), paint))
        }
        Body::Grid(body) => grid(body, paint),
        Body::List { headings, entries } if headings.len() == 1 => side_by_side(entries),
        Body::List { headings, entries } => list(headings, entries, paint),
        Body::Boards { heights } => {
            side_by_side(&heights.iter().map(|heights| chomp_board(heights)).collect_vec())
        }
    }
}

fn mark(shows: Shows, value: u64) -> String {
    match (shows, value) {
        (Shows::Grundy, _) => value.to_string(),
        (Shows::Lost, 0) => "P".into(),
        (Shows::Lost, _) => ".".into(),
    }
}

/// The values on one line, each after a space.
fn cells(shows: Shows, values: &[u64], width: usize, paint: Paint) -> String {
    let mut line = String::new();
    for &value in values {
        let role = match (shows, value) {
            (_, 0) => Role::Lost,
            (Shows::Lost, _) => Role::Background,
            (Shows::Grundy, _) => Role::Value(value),
        };
        line += " ";
        line += &paint(role, &format!("{:>width$}", mark(shows, value)));
    }
    line
}

/// The sizes above their values, if that fits in a line.
fn short_row(row: &Row, paint: Paint) -> Option<Vec<String>> {
    let sizes = (row.first..).take(row.values.len());
    let marks = row.values.iter().map(|&value| mark(row.shows, value));
    let width = widest(marks).max(widest(sizes.clone()));
    let below = match row.shows {
        Shows::Grundy => "value",
        Shows::Lost => "lost",
    };
    let name_width = widest([&row.name, below]) + 1;
    if name_width + row.values.len() * (width + 1) > LINE_WIDTH {
        return None;
    }
    let sizes = sizes.map(|size| format!(" {size:>width$}")).join("");
    Some(vec![
        paint(Role::Background, &format!("{:name_width$}{sizes}", row.name)),
        format!("{below:name_width$}{}", cells(row.shows, &row.values, width, paint)),
    ])
}

fn grid(Grid { shows, rows, columns, values }: &Grid, paint: Paint) -> Vec<String> {
    let marks = values.iter().flatten().map(|&value| mark(*shows, value));
    let width = widest(marks).max(widest(&columns.labels));
    let name_width = widest(&rows.labels).max(rows.name.len());
    let labels = columns.labels.iter().map(|label| format!(" {label:>width$}")).join("");
    let mut lines = vec![
        format!("{:name_width$}   {}", "", columns.name),
        format!("{:>name_width$}  {}", rows.name, paint(Role::Background, &labels)),
    ];
    for (label, values) in rows.labels.iter().zip(values) {
        let label = paint(Role::Background, &format!("{label:>name_width$} |"));
        lines.push(label + &cells(*shows, values, width, paint));
    }
    lines
}

fn list(headings: &[String], entries: &[Vec<String>], paint: Paint) -> Vec<String> {
    let mut widths = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        let texts = entries.iter().map(|entry| &entry[column]);
        widths.push(widest(texts).max(heading.len()));
    }
    let line = |texts: &[String]| {
        let mut padded = texts.iter().zip(&widths).map(|(text, &width)| format!("{text:width$}"));
        padded.join("    ").trim_end().to_string()
    };
    let mut lines = vec![paint(Role::Background, &line(headings))];
    lines.extend(entries.iter().map(|entry| line(entry)));
    lines
}

/// A board above its heights.
fn chomp_board(heights: &[u64]) -> Vec<String> {
    let tallest = heights.first().copied().unwrap_or(0);
    let mut lines = Vec::new();
    for row in (0..tallest).rev() {
        let columns = 0..heights.partition_point(|&height| height > row);
        let counter = |column| if row == 0 && column == 0 { "x" } else { "o" };
        lines.push(columns.map(counter).join(" "));
    }
    lines.push(heights.iter().join(","));
    lines
}

/// Blocks of lines, as many to a shelf as fit, standing on their last lines.
fn side_by_side(blocks: &[Vec<String>]) -> Vec<String> {
    let width = widest(blocks.iter().flatten()) + 5;
    let mut lines = Vec::new();
    for shelf in blocks.chunks((SHELF_WIDTH / width).max(1)) {
        let height = shelf.iter().map(Vec::len).max().unwrap_or(0);
        if height > 1 && !lines.is_empty() {
            lines.push(String::new());
        }
        for level in (0..height).rev() {
            let mut line = String::new();
            for block in shelf {
                let text = block.iter().nth_back(level).map_or("", String::as_str);
                line += &format!("{text:width$}");
            }
            lines.push(line.trim_end().to_string());
        }
    }
    lines
}
