//! Searching source code without parsing it.

use regex_lite::Regex;

/// Matches a comment in C, C++ or Java.
pub const COMMENT: &str = r"//.*|(?s:/\*.*?\*/)";
/// Matches a string or a character in those languages.
pub const QUOTED: &str = r#""(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\.)*'"#;

/// For a pattern that is part of this program.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}
