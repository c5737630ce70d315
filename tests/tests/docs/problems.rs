//! What every problem must have. A user's own problem needs only its tests.

use std::fs;

use catalogue::{Catalogue, Problem};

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

fn common_functions() -> Vec<String> {
    let files = fs::read_dir(catalogue().root.join("common/src")).unwrap().flatten();
    let sources: String = files.flat_map(|file| fs::read_to_string(file.path())).collect();
    let names =
        sources.lines().filter_map(|line| line.strip_prefix("pub fn ")?.split(['(', '<']).next());
    names.map(String::from).collect()
}

pub fn references_are_complete() {
    for problem in catalogue().reference_problems() {
        let page = Page::read(&problem.folder.join("README.md"));
        let mut parts = page.headings();
        parts.retain(|heading| PARTS.contains(&heading.as_str()));
        assert_eq!(parts, PARTS, "the headings of {}", page.name);
        for file in ["src/main.rs", "examples/classic.rs"] {
            let is_linked = page.text.contains(&format!("]({file})"));
            assert!(is_linked || !problem.folder.join(file).exists(), "{} lacks {file}", page.name);
        }
        for name in
            common_functions().iter().filter(|name| page.text.contains(&format!("`{name}`")))
        {
            let is_linked = page.text.contains(&format!("[`{name}`](../../common/src/"));
            assert!(is_linked, "{} does not link `{name}`", page.name);
        }
        assert!(problem.facts.difficulty.is_some(), "{} has no difficulty", problem.id);
        let wrong = problem.folder.join("wrong");
        assert!(wrong.is_dir(), "{} has no wrong program", problem.id);
        assert!(problem.facts.unknown_keys.is_empty(), "{} has an unknown key", problem.id);
    }
}

pub fn samples_are_tested() {
    for problem in catalogue().problems {
        let Problem { id, folder, .. } = &problem;
        assert!(problem.stored_cases().unwrap().cases[0].is_sample(), "{id} has no sample");
        let is_tested = folder.join("tests/cases.rs").is_file();
        assert!(is_tested, "nothing runs the cases of {id}: copy a problem's tests/cases.rs");
    }
}
