//! Relative links and pictures lead to files and headings that exist.

use crate::page::Page;

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

/// A translation keeps the anchors of its English page as HTML.
fn has_anchor(page: &Page, wanted: &str) -> bool {
    page.headings().iter().any(|heading| anchor(heading) == wanted)
        || page.text.contains(&format!("<a id=\"{wanted}\"></a>"))
}

fn resolves(page: &Page, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
    target.exists() && (wanted.is_empty() || has_anchor(&Page::read(&target), wanted))
}

pub fn check(page: &Page) {
    let mut broken = page.links();
    broken.retain(|link| !link.contains("://") && !resolves(page, link));
    assert!(broken.is_empty(), "broken links in {}: {broken:#?}", page.name);
}
