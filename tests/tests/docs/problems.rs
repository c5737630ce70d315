//! What every problem must have. A user's own problem, which has no referee, needs only its tests.

use end_to_end::{first_sample, workspace_root};
use itertools::Itertools;
use judge::catalogue::{Catalogue, Problem};

use crate::page::Page;

const PARTS: [&str; 9] = [
    "Rules",
    "Sample",
    "Hint",
    "Finding the pattern",
    "Result",
    "Proof",
    "Complexity",
    "Traps",
    "How it was checked",
];

fn problems() -> Vec<Problem> {
    Catalogue::load().expect("the manifests are sound").problems
}

fn reference_problems() -> Vec<Problem> {
    problems().into_iter().filter(|problem| problem.referee().is_some()).collect()
}

pub fn table_is_current() {
    let readme = Page::read(&workspace_root().join("README.md")).text;
    let row = |Problem { id, description, facts, .. }: &Problem| {
        let (topic, judge, title) = (&facts.topic, facts.judge, &facts.title);
        let url = facts.url.as_deref().unwrap_or_default();
        format!(
            "| {topic} | [{id}](problems/{id}/README.md) | {description} | {judge}: [{title}]({url}) |"
        )
    };
    let missing =
        reference_problems().iter().map(row).filter(|row| !readme.contains(row)).join("\n");
    assert!(missing.is_empty(), "the README's table lacks these rows:\n{missing}");
}

pub fn editorials_are_complete() {
    for problem in reference_problems() {
        let page = Page::read(&problem.folder.join("README.md"));
        let mut parts = page.headings();
        parts.retain(|heading| PARTS.contains(&heading.as_str()));
        assert_eq!(parts, PARTS, "the headings of {}", page.name);
        assert!(
            page.text.contains("\n$ cargo game "),
            "{} shows no `cargo game` command",
            page.name
        );
    }
}

pub fn samples_are_tested() {
    for Problem { id, folder, .. } in problems() {
        first_sample(&id);
        let is_tested = folder.join("tests/cases.rs").is_file();
        assert!(is_tested, "nothing runs the cases of {id}: copy a problem's tests/cases.rs");
    }
}
