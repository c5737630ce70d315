//! A grid as coloured squares, with the values in them if they are few, and otherwise with a key.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::drawing::{Drawing, LETTER_WIDTH, LOST, label};
use crate::notation::widest;
use crate::table::data::{Grid, Shows};

/// Among Grundy values zeros are common, and a strong colour would hide the pattern of the rest.
const PALE_LOST: &str = "#fcd5b5";
/// The side of the smallest square that has room for a number.
const ROOMY: f64 = 17.0;
const TOP: f64 = 36.0;
const KEY_HEIGHT: f64 = 28.0;

pub fn draw(grid: &Grid) -> Drawing {
    let layout = Layout::new(grid);
    let has_numbers =
        grid.shows == Shows::Grundy && layout.side >= ROOMY && grid.rows.labels.len() <= 100;
    let mut svg = layout.squares();
    svg += "<g text-anchor=\"middle\">\n";
    if has_numbers {
        svg += &layout.numbers();
    }
    svg += &layout.headings();
    svg += "</g>\n<g text-anchor=\"end\">\n";
    svg += &layout.row_labels();
    svg += "</g>\n";

    let mut height = TOP + layout.height();
    if !has_numbers {
        svg += &layout.key(height + 12.0);
        height += KEY_HEIGHT;
    }
    Drawing { svg, width: layout.left + layout.width(), height }
}

/// Where a grid's squares go, and their colours.
struct Layout<'a> {
    grid: &'a Grid,
    left: f64,
    /// The side of a square.
    side: f64,
    shades: BTreeMap<u64, Shade>,
}

struct Shade {
    colour: String,
    is_dark: bool,
}

impl<'a> Layout<'a> {
    fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            left: (widest(&grid.rows.labels) as f64 * LETTER_WIDTH).ceil() + 28.0,
            side: (600.0 / grid.columns.labels.len() as f64).floor().clamp(1.0, 30.0),
            shades: shades(grid),
        }
    }

    fn width(&self) -> f64 {
        self.grid.columns.labels.len() as f64 * self.side
    }

    fn height(&self) -> f64 {
        self.grid.rows.labels.len() as f64 * self.side
    }

    fn middle(&self, column: usize) -> f64 {
        self.left + (column as f64 + 0.5) * self.side
    }

    fn baseline(&self, row: usize) -> f64 {
        TOP + (row as f64 + 0.5) * self.side + 4.0
    }

    /// How many rows or columns there are from one label to the next.
    fn label_step(&self) -> usize {
        if self.side >= ROOMY {
            return 1;
        }
        let has_room = |&step: &usize| step as f64 * self.side >= 40.0;
        [5, 10, 20, 50].into_iter().find(has_room).unwrap_or(100)
    }

    /// A run of equal values is one stroke, and each value is one path.
    fn squares(&self) -> String {
        let mut paths = BTreeMap::<u64, String>::new();
        for (row, values) in self.grid.values.iter().enumerate() {
            let mut column = 0;
            for (run, &value) in values.iter().dedup_with_count() {
                *paths.entry(value).or_default() += &format!("M{column} {row}h{run}");
                column += run;
            }
        }
        let Self { left, side, .. } = self;
        let top = TOP + side / 2.0;
        let mut svg = format!(
            "<g transform=\"translate({left} {top}) scale({side})\" shape-rendering=\"crispEdges\">\n"
        );
        for (value, path) in &paths {
            svg += &format!("<path stroke=\"{}\" d=\"{path}\"/>\n", self.shades[value].colour);
        }
        svg + "</g>\n"
    }

    fn numbers(&self) -> String {
        let mut svg = String::new();
        for (row, values) in self.grid.values.iter().enumerate() {
            for (column, value) in values.iter().enumerate() {
                let ink = if self.shades[value].is_dark { r##" fill="#fff""## } else { "" };
                svg += &label(self.middle(column), self.baseline(row), ink, &value.to_string());
            }
        }
        svg
    }

    /// The labels of the columns, and the names of both axes.
    fn headings(&self) -> String {
        let Grid { rows, columns, .. } = self.grid;
        let mut svg = String::new();
        for (column, text) in columns.labels.iter().enumerate().step_by(self.label_step()) {
            svg += &label(self.middle(column), TOP - 6.0, "", text);
        }
        svg += &label(self.left + self.width() / 2.0, 10.0, "", &columns.name);
        svg += &label(-TOP - self.height() / 2.0, 10.0, r#" transform="rotate(-90)""#, &rows.name);
        svg
    }

    fn row_labels(&self) -> String {
        let labels = self.grid.rows.labels.iter().enumerate().step_by(self.label_step());
        labels.map(|(row, text)| label(self.left - 6.0, self.baseline(row), "", text)).collect()
    }

    /// Up to ten of the colours, with their meanings.
    fn key(&self, y: f64) -> String {
        let step = self.shades.len().div_ceil(10).max(1);
        let mut svg = String::new();
        for (place, (value, shade)) in self.shades.iter().step_by(step).enumerate() {
            let x = self.left + 56.0 * place as f64;
            let colour = &shade.colour;
            svg += &format!(
                r##"<rect x="{x}" y="{y}" width="12" height="12" fill="{colour}" stroke="#8c959f"/>"##
            );
            let meaning = match (self.grid.shows, value) {
                (Shows::Grundy, _) => value.to_string(),
                (Shows::Lost, 0) => "lost".into(),
                (Shows::Lost, _) => "won".into(),
            };
            svg += &label(x + 17.0, y + 10.0, "", &meaning);
        }
        svg
    }
}

/// A shade for each value in the grid. The larger a value, the deeper its blue.
fn shades(grid: &Grid) -> BTreeMap<u64, Shade> {
    let values: BTreeSet<u64> = grid.values.iter().flatten().copied().collect();
    let steps = values.len().saturating_sub(2).max(1);
    let shade = |value| match (value, grid.shows) {
        (0, Shows::Lost) => Shade { colour: LOST.into(), is_dark: true },
        (0, Shows::Grundy) => Shade { colour: PALE_LOST.into(), is_dark: false },
        _ => blue(values.range(1..value).count() as f64 / steps as f64),
    };
    values.iter().map(|&value| (value, shade(value))).collect()
}

/// From pale to deep blue, as `depth` goes from 0 to 1.
fn blue(depth: f64) -> Shade {
    let mix = |pale: f64, deep: f64| (pale + (deep - pale) * depth) as u8;
    let colour =
        format!("#{:02x}{:02x}{:02x}", mix(236.0, 12.0), mix(243.0, 62.0), mix(251.0, 140.0));
    Shade { colour, is_dark: depth > 0.55 }
}
