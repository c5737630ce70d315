//! The table of contents.

use crate::files::entries;
use crate::read;
use anyhow::Result;
use catalogue::Catalogue;
use std::path::{Path, PathBuf};

/// mdBook's `SUMMARY.md`, and the pages that it lists.
pub fn of(catalogue: &Catalogue) -> Result<(String, Vec<PathBuf>)> {
    let mut pages = Vec::new();
    let mut entry = |indent: &str, page: &Path| -> Result<String> {
        pages.push(page.to_owned());
        let text = read(page)?;
        let title = text.lines().next().unwrap_or_default().trim_start_matches("# ");
        let title = title.replace('[', "\\[").replace(']', "\\]");
        Ok(format!("{indent}[{title}](<{}>)\n", page.display()))
    };
    let mut summary = entry("", Path::new("README.md"))? + "\n# The guide\n\n";
    for page in pages_in("docs/guide") {
        summary += &entry("- ", &page)?;
    }
    summary += "\n# The problems\n\n";
    let problems = catalogue.reference_problems();
    for group in problems.chunk_by(|one, next| one.facts.topic == next.facts.topic) {
        summary += &format!("- [{}]()\n", group[0].facts.topic);
        for problem in group {
            summary +=
                &entry("  - ", &problem.folder.strip_prefix(&catalogue.root)?.join("README.md"))?;
        }
    }
    summary += "\n# The manual\n\n";
    for page in pages_in("docs") {
        summary += &entry("- ", &page)?;
    }
    Ok((summary, pages))
}

/// The README, then the numbered chapters in order, then the rest.
fn pages_in(folder: &str) -> Vec<PathBuf> {
    let mut pages = entries(Path::new(folder));
    pages.retain(|file| file.extension().is_some_and(|extension| extension == "md"));
    pages.sort_by_key(|page| {
        let name = page.file_name().unwrap_or_default().to_string_lossy();
        let number = name.split('-').next().and_then(|number| number.parse().ok());
        (name != "README.md", number.unwrap_or(u32::MAX))
    });
    pages
}
