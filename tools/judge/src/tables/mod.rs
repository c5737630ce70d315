//! The tables of the README and the docs that are written from the problems and the judges.

mod edition;
mod judges;
mod markdown;
mod problems;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use catalogue::Catalogue;

use edition::Edition::{Chinese, English};
use markdown::Table;

/// A table follows this line. Nothing else on its page is ever changed.
const MARK: &str = "<!-- `cargo judge tables` writes this table. -->\n\n";

/// A page whose table is out of date.
pub struct StalePage {
    pub file: PathBuf,
    /// The whole text that the page should have.
    pub text: String,
}

pub fn stale_pages(catalogue: &Catalogue) -> Result<Vec<StalePage>> {
    let problems = catalogue.reference_problems();
    let mut in_article = problems.clone();
    in_article.retain(|problem| problem.facts.in_article);
    let tables = [
        ("README.md", problems::facts(catalogue, &in_article, English, "")),
        ("README.zh.md", problems::facts(catalogue, &in_article, Chinese, "")),
        ("docs/guide/problems.md", problems::facts(catalogue, &problems, English, "../../")),
        ("docs/guide/problems.zh.md", problems::facts(catalogue, &problems, Chinese, "../../")),
        ("docs/judges.md", judges::facts()),
        ("docs/small-ranges.md", problems::small_ranges(catalogue, &problems)?),
    ];
    let mut stale = Vec::new();
    for (page, table) in tables {
        stale.extend(stale_page(&catalogue.root, page, &table)?);
    }
    Ok(stale)
}

fn stale_page(root: &Path, page: &str, table: &Table) -> Result<Option<StalePage>> {
    let file = root.join(page);
    let old_text = fs::read_to_string(&file).with_context(|| format!("cannot read {page}"))?;
    let (before, rest) =
        old_text.split_once(MARK).with_context(|| format!("{page} lacks {MARK}"))?;
    let after: String =
        rest.split_inclusive('\n').skip_while(|line| line.starts_with('|')).collect();
    let text = format!("{before}{MARK}{table}{after}");
    Ok(if text == old_text { None } else { Some(StalePage { file, text }) })
}
