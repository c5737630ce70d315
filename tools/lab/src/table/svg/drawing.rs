//! What the parts of a picture share.

pub const INK: &str = "#1f2328";
pub const LOST: &str = "#d1431b";
/// Roughly, at the size of the font.
pub const LETTER_WIDTH: f64 = 6.8;

/// Some SVG, and the room that it takes.
pub struct Drawing {
    pub svg: String,
    pub width: f64,
    pub height: f64,
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// A line of text. Each of the `attributes` starts with a space.
pub fn label(x: f64, y: f64, attributes: &str, text: &str) -> String {
    format!("<text x=\"{}\" y=\"{}\"{attributes}>{}</text>\n", x.round(), y.round(), escaped(text))
}
