//! Where things are in the site. It has the checkout's folders, with `X.zh.html` beside `X.html`.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::language::Language;

const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// A path from the root of the site.
#[derive(Clone, Debug)]
pub struct Address(PathBuf);

impl Address {
    /// The page that a Markdown file becomes.
    pub fn of_page(page: &Path, language: Language) -> Self {
        let page =
            if page.ends_with("README.md") { &page.with_file_name("index.md") } else { page };
        Self::of_listing(&page.with_extension(""), language)
    }

    /// The page that shows a file or a folder. A browser would download most files instead.
    pub fn of_listing(path: &Path, language: Language) -> Self {
        let mut name = path.as_os_str().to_owned();
        name.push(match language {
            Language::English => ".html",
            Language::Chinese => ".zh.html",
        });
        Self(name.into())
    }

    /// A file that both editions use as it is.
    pub fn of_asset(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The link to it from the root of the site.
    pub fn url(&self) -> String {
        let encoded = |part: &str| utf8_percent_encode(part, ENCODED).to_string();
        let parts: Vec<String> =
            self.0.iter().map(|part| encoded(&part.to_string_lossy())).collect();
        parts.join("/")
    }

    /// The link from here to the root, such as `../../`.
    pub fn way_to_root(&self) -> String {
        "../".repeat(self.0.iter().count() - 1)
    }

    /// Every link is relative, so the site works from any folder.
    pub fn link_to(&self, target: &Self) -> String {
        self.way_to_root() + &target.url()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_relative_and_encoded() {
        let here = Address::of_page(Path::new("problems/p1/README.md"), Language::Chinese);
        let there = Address::of_listing(Path::new("judge-data/p1/a #1.in"), Language::English);
        assert_eq!(here.url(), "problems/p1/index.zh.html");
        assert_eq!(here.link_to(&there), "../../judge-data/p1/a%20%231.in.html");
    }
}
