//! A table as text. The colours are escape codes, which the output drops unless it is a terminal.

use anstyle::{AnsiColor, Style};

use crate::lab::widest;
use crate::prelude::*;

const LINE_WIDTH: usize = 100;
const LABEL: Style = Style::new().dimmed();
const LOST: Style = AnsiColor::Red.on_default().bold();
const WON: [AnsiColor; 5] =
    [AnsiColor::Magenta, AnsiColor::Blue, AnsiColor::Green, AnsiColor::Yellow, AnsiColor::Cyan];

impl Table {
    pub fn text(&self) -> String {
        let notes = self.notes.iter().map(|note| format!("{note}\n")).join("");
        let Self { title, source, .. } = self;
        format!("{title}\n\n{}\n\n{notes}Source: {source}.\n", self.lines().join("\n"))
    }

    /// The body alone.
    pub(super) fn lines(&self) -> Vec<String> {
        match &self.body {
            Body::Row { shows, name, first, values } => row(*shows, name, *first, values)
                .unwrap_or_else(|| grid(&self.folded(*shows, name, *first, values))),
            Body::Grid(body) => grid(body),
            Body::List { headings, entries } if headings.len() == 1 => {
                side_by_side(entries.clone())
            }
            Body::List { headings, entries } => list(headings, entries),
            Body::Boards { heights } => side_by_side(heights.iter().map(|b| board(b)).collect()),
        }
    }
}

fn mark(shows: Shows, value: u64) -> String {
    match (shows, value) {
        (Shows::Grundy, _) => value.to_string(),
        (Shows::Lost, 0) => "L".into(),
        (Shows::Lost, _) => ".".into(),
    }
}

fn cell(shows: Shows, value: u64, width: usize) -> String {
    let style = match (shows, value) {
        (_, 0) => LOST,
        (Shows::Lost, _) => LABEL,
        (Shows::Grundy, _) => WON[value as usize % WON.len()].on_default(),
    };
    format!(" {style}{:>width$}{style:#}", mark(shows, value))
}

/// The sizes above their values, if that fits in a line.
fn row(shows: Shows, name: &str, first: u64, values: &[u64]) -> Option<Vec<String>> {
    let sizes = (first..).take(values.len()).map(|size| size.to_string());
    let width = widest(values.iter().map(|&value| mark(shows, value)).chain(sizes.clone()));
    let below = if shows == Shows::Grundy { "value" } else { "lost" };
    let name_width = widest([name, below]) + 1;
    (name_width + values.len() * (width + 1) <= LINE_WIDTH).then(|| {
        let sizes = sizes.map(|size| format!(" {size:>width$}")).join("");
        let cells = values.iter().map(|&value| cell(shows, value, width)).join("");
        vec![
            format!("{LABEL}{name:name_width$}{sizes}{LABEL:#}"),
            format!("{below:name_width$}{cells}"),
        ]
    })
}

fn grid(Grid { shows, rows, columns, values }: &Grid) -> Vec<String> {
    let marks = values.iter().flatten().map(|&value| mark(*shows, value));
    let width = widest(marks).max(widest(&columns.labels));
    let name_width = widest(&rows.labels).max(rows.name.len());
    let labels = columns.labels.iter().map(|label| format!(" {label:>width$}")).join("");
    let mut lines = vec![
        format!("{:name_width$}   {}", "", columns.name),
        format!("{:>name_width$}  {LABEL}{labels}{LABEL:#}", rows.name),
    ];
    for (label, values) in rows.labels.iter().zip(values) {
        let cells = values.iter().map(|&value| cell(*shows, value, width)).join("");
        lines.push(format!("{LABEL}{label:>name_width$} |{LABEL:#}{cells}"));
    }
    lines
}

fn list(headings: &[String], entries: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| widest(entries.iter().map(|entry| &entry[column]));
    let widths = headings.iter().enumerate().map(|(column, name)| width(column).max(name.len()));
    let widths = widths.collect_vec();
    let line = |texts: &[String]| {
        let texts = texts.iter().zip(&widths).map(|(text, &width)| format!("{text:width$}"));
        texts.format("    ").to_string().trim_end().to_string()
    };
    let heading = format!("{LABEL}{}{LABEL:#}", line(headings));
    std::iter::once(heading).chain(entries.iter().map(|entry| line(entry))).collect()
}

/// A Chomp board above its heights.
fn board(heights: &[u64]) -> Vec<String> {
    let tallest = heights.first().copied().unwrap_or(0);
    let line = |row| {
        let columns = 0..heights.partition_point(|&height| height > row);
        columns.map(|column| if (row, column) == (0, 0) { "x" } else { "o" }).join(" ")
    };
    (0..tallest).rev().map(line).chain([heights.iter().join(",")]).collect()
}

/// Blocks of lines, as many to a shelf as fit, standing on their last lines.
fn side_by_side(blocks: Vec<Vec<String>>) -> Vec<String> {
    let width = widest(blocks.iter().flatten()) + 5;
    let mut lines = Vec::new();
    for shelf in blocks.chunks((80 / width).max(1)) {
        let height = shelf.iter().map(Vec::len).max().unwrap_or(0);
        if height > 1 && !lines.is_empty() {
            lines.push(String::new());
        }
        for above in (0..height).rev() {
            let texts =
                shelf.iter().map(|block| block.iter().nth_back(above).map_or("", |text| text));
            lines.push(texts.map(|text| format!("{text:width$}")).join("").trim_end().into());
        }
    }
    lines
}
