//! A table as a picture. It brings its own light background, so it reads the same on any page.

use std::collections::BTreeMap;

use crate::lab::widest;
use crate::prelude::*;

const MARGIN: f64 = 20.0;
const INK: &str = "#1f2328";
const LOST: &str = "#d1431b";
/// Among Grundy values zeros are common, and a strong colour would hide the pattern of the rest.
const PALE_LOST: &str = "#fcd5b5";
const COUNTER: &str = "#4f86c6";
/// Roughly, at the size of the font.
const LETTER_WIDTH: f64 = 6.8;
const LINE_HEIGHT: f64 = 18.0;

/// Some SVG, and the room that it takes.
struct Drawing {
    svg: String,
    width: f64,
    height: f64,
}

impl Table {
    pub fn svg(&self) -> String {
        let body = match &self.body {
            Body::Row { shows, name, first, values } => {
                grid(&self.folded(*shows, name, *first, values))
            }
            Body::Grid(body) => grid(body),
            Body::Boards { heights } => boards(heights),
            Body::List { .. } => typed(&self.lines()),
        };
        // The picture has colours where the text has the letter L.
        let title = self.title.replace(" (L)", "");
        let source = format!("Source: {}.", self.source);
        let captions = source.lines().collect_vec();
        let longest = widest(&captions) as f64;
        let text_width = (longest * 0.85).max(title.len() as f64 * 1.2) * LETTER_WIDTH;
        let width = (body.width.max(text_width) + 2.0 * MARGIN).ceil();
        let (top, bottom) = (2.5 * MARGIN, 2.5 * MARGIN + body.height.ceil());
        let height = bottom + captions.len() as f64 * LINE_HEIGHT + MARGIN;
        let captions = (1..).zip(captions).map(|(number, line)| {
            text(MARGIN, bottom + f64::from(number) * LINE_HEIGHT + 4.0, r#" font-size="11""#, line)
        });
        let left = ((width - body.width) / 2.0).floor();
        [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="{INK}" role="img">"#
            ),
            format!("<title>{}</title>\n", escaped(&title)),
            format!(
                r##"<rect x=".5" y=".5" width="{}" height="{}" rx="8" fill="#fff" stroke="#d0d7de"/>"##,
                width - 1.0,
                height - 1.0
            ),
            text(MARGIN, 1.5 * MARGIN, r#" font-size="14" font-weight="bold""#, &title),
            format!("<g transform=\"translate({left} {top})\">\n{}</g>\n", body.svg),
            captions.collect(),
            "</svg>\n".into(),
        ]
        .concat()
    }
}

/// Whether [`Table::svg`] drew this: it has the same opening tag, and the caption of its source.
pub fn is_own_picture(text: &str) -> bool {
    text.starts_with("<svg ")
        && text.contains(&format!(r#"fill="{INK}" role="img"><title>"#))
        && text.contains(r#" font-size="11">Source: "#)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn text(x: f64, y: f64, attributes: &str, content: &str) -> String {
    let (x, y, content) = (x.round(), y.round(), escaped(content));
    format!("<text x=\"{x}\" y=\"{y}\"{attributes}>{content}</text>\n")
}

/// From pale to deep blue, as `share` goes from 0 to 1.
fn blue(share: f64) -> String {
    let mix = |pale: f64, deep: f64| (pale + (deep - pale) * share) as u8;
    format!("#{:02x}{:02x}{:02x}", mix(236.0, 12.0), mix(243.0, 62.0), mix(251.0, 140.0))
}

/// Coloured squares, with the values in them if they are few, and otherwise with a key.
fn grid(Grid { shows, rows, columns, values }: &Grid) -> Drawing {
    let (across, down) = (columns.labels.len() as f64, rows.labels.len() as f64);
    let side = (600.0 / across).floor().clamp(1.0, 30.0);
    let has_numbers = *shows == Shows::Grundy && side >= 17.0 && down <= 100.0;
    let (left, top) = ((widest(&rows.labels) as f64 * LETTER_WIDTH).ceil() + 28.0, 36.0);

    // A run of equal values is one stroke, and each value is one path.
    let mut paths = BTreeMap::<u64, String>::new();
    for (row, values) in values.iter().enumerate() {
        let mut column = 0;
        for (run, &value) in values.iter().dedup_with_count() {
            *paths.entry(value).or_default() += &format!("M{column} {row}h{run}");
            column += run;
        }
    }
    let share =
        |value| paths.range(1..value).count() as f64 / paths.len().saturating_sub(2).max(1) as f64;
    let colours: BTreeMap<u64, (String, &str)> = paths
        .keys()
        .map(|&value| match value {
            0 if *shows == Shows::Lost => (value, (LOST.into(), "#fff")),
            0 => (value, (PALE_LOST.into(), INK)),
            _ => (value, (blue(share(value)), if share(value) > 0.55 { "#fff" } else { INK })),
        })
        .collect();
    let mut svg = format!(
        "<g transform=\"translate({left} {}) scale({side})\" shape-rendering=\"crispEdges\">\n",
        top + side / 2.0
    );
    for (value, path) in &paths {
        svg += &format!("<path stroke=\"{}\" d=\"{path}\"/>\n", colours[value].0);
    }

    svg += "</g>\n<g text-anchor=\"middle\">\n";
    let x = |column: usize| left + (column as f64 + 0.5) * side;
    let y = |row: usize| top + (row as f64 + 0.5) * side + 4.0;
    for (row, values) in values.iter().enumerate().filter(|_| has_numbers) {
        for (column, value) in values.iter().enumerate() {
            let ink = if colours[value].1 == INK { "" } else { r##" fill="#fff""## };
            svg += &text(x(column), y(row), ink, &value.to_string());
        }
    }
    let has_room = |&step: &usize| step as f64 * side >= 40.0;
    let step =
        if side >= 17.0 { 1 } else { [5, 10, 20, 50].into_iter().find(has_room).unwrap_or(100) };
    for (column, label) in columns.labels.iter().enumerate().step_by(step) {
        svg += &text(x(column), top - 6.0, "", label);
    }
    svg += &text(left + across * side / 2.0, 10.0, "", &columns.name);
    svg += &text(-top - down * side / 2.0, 10.0, r#" transform="rotate(-90)""#, &rows.name);
    svg += "</g>\n<g text-anchor=\"end\">\n";
    for (row, label) in rows.labels.iter().enumerate().step_by(step) {
        svg += &text(left - 6.0, y(row), "", label);
    }
    svg += "</g>\n";

    let mut height = top + down * side;
    if !has_numbers {
        let keys = colours.iter().step_by(colours.len().div_ceil(10).max(1));
        for (place, (value, (colour, _))) in keys.enumerate() {
            let x = left + 56.0 * place as f64;
            let y = height + 12.0;
            svg += &format!(
                r##"<rect x="{x}" y="{y}" width="12" height="12" fill="{colour}" stroke="#8c959f"/>"##
            );
            let name = match (shows, value) {
                (Shows::Grundy, _) => value.to_string(),
                (Shows::Lost, 0) => "lost".into(),
                (Shows::Lost, _) => "won".into(),
            };
            svg += &text(x + 17.0, y + 10.0, "", &name);
        }
        height += 28.0;
    }
    Drawing { svg, width: left + across * side, height }
}

/// Chomp boards on shelves, each above its heights.
fn boards(boards: &[Vec<u64>]) -> Drawing {
    const SIDE: f64 = 14.0;
    let names = boards.iter().map(|heights| heights.iter().join(",")).collect_vec();
    let longest = widest(&names) as f64;
    let tallest = boards.iter().flatten().copied().max().unwrap_or(0) as f64;
    let (width, height) = ((longest + 1.0) * SIDE / 2.0 + 24.0, tallest * SIDE + 36.0);
    let per_shelf = ((640.0 / width) as usize).clamp(1, boards.len().max(1));
    let mut svg = String::new();
    let (mut counters, mut poison) = (String::new(), String::new());
    for (index, (heights, name)) in boards.iter().zip(&names).enumerate() {
        let left = (index % per_shelf) as f64 * width;
        let floor = (index / per_shelf) as f64 * height + tallest * SIDE;
        for (column, &height) in heights.iter().enumerate() {
            counters += &format!(
                "M{} {floor}v-{}",
                left + column as f64 * SIDE + 6.0,
                height as f64 * SIDE
            );
        }
        poison += &format!("M{} {floor}v-12", left + 6.0);
        svg += &text(left, floor + 16.0, "", name);
    }
    // The gaps between dashes part the counters of a column.
    for (colour, path) in [(COUNTER, counters), (LOST, poison)] {
        svg += &format!(
            "<path stroke=\"{colour}\" stroke-width=\"12\" stroke-dasharray=\"12 2\" d=\"{path}\"/>\n"
        );
    }
    let shelves = boards.len().div_ceil(per_shelf) as f64;
    Drawing { svg, width: per_shelf as f64 * width - 24.0, height: shelves * height - 12.0 }
}

/// Lines of text, as a terminal would lay them out.
fn typed(lines: &[String]) -> Drawing {
    let lines =
        lines.iter().map(|line| anstream::adapter::strip_str(line).to_string()).collect_vec();
    let placed = (0..).zip(&lines).map(|(row, line)| {
        // Spaces that do not break are not merged either.
        text(0.0, 12.0 + f64::from(row) * LINE_HEIGHT, "", &line.replace(' ', "\u{a0}"))
    });
    let svg = format!("<g font-family=\"monospace\">\n{}</g>\n", placed.format(""));
    let width = widest(&lines) as f64 * 7.3;
    Drawing { svg, width, height: lines.len() as f64 * LINE_HEIGHT }
}
