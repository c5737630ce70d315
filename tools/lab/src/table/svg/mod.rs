//! A table as a picture. It brings its own light background, so it reads the same on any page.

mod boards;
mod drawing;
mod grid;

use itertools::Itertools;

use self::drawing::{Drawing, INK, LETTER_WIDTH, escaped, label};
use super::data::{Body, Table};
use super::text;
use crate::notation::widest;

const MARGIN: f64 = 20.0;
const LINE_HEIGHT: f64 = 18.0;
const MONOSPACE_WIDTH: f64 = 7.3;
const CAPTION_STYLE: &str = r#" font-size="11""#;

/// A whole SVG file: the title, the body and the source, in a frame.
pub fn render(table: &Table) -> String {
    let body = match &table.body {
        Body::Row(row) => grid::draw(&row.folded(table.period)),
        Body::Grid(grid) => grid::draw(grid),
        Body::Boards { heights } => boards::draw(heights),
        Body::List { .. } => monospaced(&text::body_lines(table, text::plain)),
    };
    // The picture has colours where the text has the letter P.
    let title = table.title.replace(" (P)", "");
    let source = format!("Source: {}.", table.source);
    let captions = source.lines().collect_vec();

    let caption_letters = widest(&captions) as f64 * 0.85;
    let title_letters = title.len() as f64 * 1.2;
    let text_width = caption_letters.max(title_letters) * LETTER_WIDTH;
    let width = (body.width.max(text_width) + 2.0 * MARGIN).ceil();
    let left = ((width - body.width) / 2.0).floor();
    let top = 2.5 * MARGIN;
    let bottom = top + body.height.ceil();
    let height = bottom + captions.len() as f64 * LINE_HEIGHT + MARGIN;

    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="{INK}" role="img">"#
    );
    svg += &format!("<title>{}</title>\n", escaped(&title));
    svg += &format!(
        r##"<rect x=".5" y=".5" width="{}" height="{}" rx="8" fill="#fff" stroke="#d0d7de"/>"##,
        width - 1.0,
        height - 1.0
    );
    svg += &label(MARGIN, 1.5 * MARGIN, r#" font-size="14" font-weight="bold""#, &title);
    svg += &format!("<g transform=\"translate({left} {top})\">\n{}</g>\n", body.svg);
    for (number, caption) in (1..).zip(captions) {
        let y = bottom + f64::from(number) * LINE_HEIGHT + 4.0;
        svg += &label(MARGIN, y, CAPTION_STYLE, caption);
    }
    svg + "</svg>\n"
}

/// Whether [`render`] wrote this: it has the same opening tag, and the caption of its source.
pub fn is_rendered_table(file: &str) -> bool {
    file.starts_with("<svg ")
        && file.contains(&format!(r#"fill="{INK}" role="img"><title>"#))
        && file.contains(&format!("{CAPTION_STYLE}>Source: "))
}

/// Lines of text, as a terminal would lay them out.
fn monospaced(lines: &[String]) -> Drawing {
    let mut svg = String::from("<g font-family=\"monospace\">\n");
    for (row, line) in lines.iter().enumerate() {
        // Spaces that do not break are not merged either.
        svg += &label(0.0, 12.0 + row as f64 * LINE_HEIGHT, "", &line.replace(' ', "\u{a0}"));
    }
    svg += "</g>\n";
    Drawing {
        svg,
        width: widest(lines) as f64 * MONOSPACE_WIDTH,
        height: lines.len() as f64 * LINE_HEIGHT,
    }
}
