//! The tables of the README and the docs that are written from the problems and the judges.

mod edition;
mod judges;
mod markdown;
mod problems;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use catalogue::Catalogue;

use edition::Edition::{Chinese, English};
use markdown::Table;

/// A table follows this line. Nothing else on its page is ever changed.
const MARK: &str = "<!-- `cargo judge tables` writes this table. -->\n\n";

/// A page with a table that is out of date.
pub struct StalePage {
    pub file: PathBuf,
    /// The whole text that the page should have.
    pub text: String,
}

pub fn stale_pages(catalogue: &Catalogue) -> Result<Vec<StalePage>> {
    let problems = catalogue.reference_problems();
    let mut in_article = problems.clone();
    in_article.retain(|problem| problem.facts.in_article);
    let pages = [
        ("README.md", vec![problems::facts(catalogue, &in_article, English, "")]),
        ("README.zh.md", vec![problems::facts(catalogue, &in_article, Chinese, "")]),
        ("docs/guide/problems.md", vec![problems::facts(catalogue, &problems, English, "../../")]),
        (
            "docs/guide/problems.zh.md",
            vec![problems::facts(catalogue, &problems, Chinese, "../../")],
        ),
        ("docs/judges.md", judges::tables()),
        ("docs/small-ranges.md", vec![problems::small_ranges(catalogue, &problems)?]),
    ];
    let mut stale = Vec::new();
    for (page, tables) in pages {
        stale.extend(stale_page(&catalogue.root, page, &tables)?);
    }
    Ok(stale)
}

fn stale_page(root: &Path, page: &str, tables: &[Table]) -> Result<Option<StalePage>> {
    let file = root.join(page);
    let old_text = fs::read_to_string(&file).with_context(|| format!("cannot read {page}"))?;
    ensure!(
        old_text.matches(MARK).count() == tables.len(),
        "{page} must have this line once for each of its tables ({}): {}",
        tables.len(),
        MARK.trim_end()
    );
    let mut parts = old_text.split(MARK);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (part, table) in parts.zip(tables) {
        text += &format!("{MARK}{table}");
        text.extend(part.split_inclusive('\n').skip_while(|line| line.starts_with('|')));
    }
    Ok(if text == old_text { None } else { Some(StalePage { file, text }) })
}
