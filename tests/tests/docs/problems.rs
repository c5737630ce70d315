//! What every problem must have. A user's own problem needs only its tests.

use end_to_end::first_sample;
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

fn catalogue() -> Catalogue {
    Catalogue::load().expect("the workspace can be read")
}

pub fn references_are_complete() {
    for problem in catalogue().reference_problems() {
        let page = Page::read(&problem.folder.join("README.md"));
        let mut parts = page.headings();
        parts.retain(|heading| PARTS.contains(&heading.as_str()));
        assert_eq!(parts, PARTS, "the headings of {}", page.name);
        let wrong = problem.folder.join("wrong");
        assert!(wrong.is_dir(), "{} has no wrong program", problem.id);
        assert!(problem.facts.unknown.is_empty(), "{} has an unknown key", problem.id);
    }
}

pub fn samples_are_tested() {
    for Problem { id, folder, .. } in catalogue().problems {
        first_sample(&id);
        let is_tested = folder.join("tests/cases.rs").is_file();
        assert!(is_tested, "nothing runs the cases of {id}: copy a problem's tests/cases.rs");
    }
}
