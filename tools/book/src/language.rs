//! The two editions of the book.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The value of HTML's `lang`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "中文",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }
}

/// `X.zh.md` for `X.md`.
pub fn translation_of(page: &Path) -> PathBuf {
    page.with_extension("zh.md")
}

/// `X.md` for `X.zh.md`, and `None` for any other file.
pub fn original_of(file: &Path) -> Option<PathBuf> {
    let stem = file.to_str()?.strip_suffix(".zh.md")?;
    Some(format!("{stem}.md").into())
}
