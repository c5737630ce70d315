//! The standards of C and C++, and the editions of Rust.

use std::fmt;
use std::str::FromStr;

use catalogue::Profile;

use super::language::Language;
use super::pattern::pattern;

/// A standard as its compiler spells it, such as `gnu++14`, `c99` or `2021`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standard(String);

impl Standard {
    /// Those that a judge offers, with its default first. A language with only one has none.
    /// If the judge lacks the language, the usual standard is taken.
    pub fn offered(language: Language, judge: &Profile) -> Vec<Self> {
        Self::list(match (language, judge.rust) {
            (Language::C, _) if judge.c.is_empty() => &["gnu17"],
            (Language::C, _) => judge.c,
            (Language::Cpp, _) => judge.cpp,
            (Language::Rust, Some(rust)) => rust.editions,
            (Language::Rust, None) => &["2024"],
            (Language::Python | Language::Java | Language::Pascal, _) => &[],
        })
    }

    /// Those to try, with a warning, when none of the judge's works and it may have others.
    pub(super) fn fallbacks(language: Language) -> Vec<Self> {
        Self::list(match language {
            Language::C => &["gnu17"],
            Language::Cpp => &["gnu++17", "gnu++11"],
            Language::Rust => &["2024"],
            Language::Python | Language::Java | Language::Pascal => &[],
        })
    }

    fn list(names: &[&str]) -> Vec<Self> {
        names.iter().map(|&name| Self(name.to_owned())).collect()
    }

    pub fn language(&self) -> Language {
        if self.0.contains("++") {
            Language::Cpp
        } else if self.0.starts_with(char::is_numeric) {
            Language::Rust
        } else {
            Language::C
        }
    }

    /// As judges name it, such as `C++14` for both `gnu++14` and `c++14`.
    pub fn title(&self) -> String {
        match self.language() {
            Language::Rust => format!("edition {self}"),
            _ => self.0.replace("gnu", "c").to_uppercase(),
        }
    }

    /// The compiler's argument that chooses it.
    pub(super) fn flag(&self) -> String {
        match self.language() {
            Language::Rust => format!("--edition={self}"),
            _ => format!("-std={self}"),
        }
    }

    /// Whether it is C17, or C++17 or later.
    pub(super) fn is_recent(&self) -> bool {
        self.0.ends_with("17") || self.0.contains("++2")
    }
}

impl FromStr for Standard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let known = r"^((c|gnu)(89|99|11|17|23|\+\+(98|03|1[147]|2[036]))|20(15|18|21|24))$";
        let name = text.to_lowercase();
        if pattern(known).is_match(&name) {
            Ok(Self(name))
        } else {
            Err("expected a standard such as c99 or c++17, or a Rust edition such as 2021")
        }
    }
}

impl fmt::Display for Standard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
