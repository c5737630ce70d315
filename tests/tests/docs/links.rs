//! Relative links and pictures lead to files and headings that exist.

use pulldown_cmark::{Event, Tag};

use crate::page::Page;

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

fn resolves(page: &Page, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
    let has_anchor =
        || Page::read(&target).headings().iter().any(|heading| anchor(heading) == wanted);
    target.exists() && (wanted.is_empty() || has_anchor())
}

pub fn check(page: &Page) {
    let links = page.events().filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some(dest_url.to_string())
        }
        _ => None,
    });
    let broken: Vec<_> =
        links.filter(|link| !link.contains("://") && !resolves(page, link)).collect();
    assert!(broken.is_empty(), "broken links in {}: {broken:#?}", page.name);
}
