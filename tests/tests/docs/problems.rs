//! What every problem must have. A user's own problem needs only its tests.

use std::fs;

use catalogue::{Catalogue, Comparison, Problem};

use crate::page::Page;

const STATEMENT_PARTS: [&str; 4] = ["Rules", "Sample", "Hint", "Solution"];
const EDITORIAL_PARTS: [&str; 5] =
    ["Finding the pattern", "Result", "Proof", "Complexity", "Traps"];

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

fn assert_has_parts(page: &Page, parts: &[&str]) {
    let mut headings = page.headings();
    headings.retain(|heading| parts.contains(&heading.as_str()));
    assert_eq!(headings, parts, "the headings of {}", page.name);
}

/// Each `input` block, with the `output` block after it, is a stored sample. An interactive problem
/// shows an `exchange` instead.
fn assert_shows_samples(page: &Page, problem: &Problem) {
    let inputs = page.code_blocks("input");
    let outputs = page.code_blocks("output");
    let has_sample = !inputs.is_empty() || !page.code_blocks("exchange").is_empty();
    assert!(has_sample && inputs.len() == outputs.len(), "{} lacks a sample", page.name);
    let cases = problem.stored_cases().unwrap().cases;
    for (input, output) in inputs.iter().zip(&outputs) {
        let is_stored = cases.iter().any(|case| {
            case.is_sample()
                && Comparison::Trimmed.accepts(&case.input, input)
                && Comparison::Trimmed.accepts(&case.answer, output)
        });
        assert!(is_stored, "{} shows a sample that is not stored:\n{input}", page.name);
    }
}

pub fn references_are_complete() {
    for problem in catalogue().reference_problems() {
        let statement = Page::read(&problem.folder.join("README.md"));
        assert_has_parts(&statement, &STATEMENT_PARTS);
        assert_shows_samples(&statement, problem);
        let page = Page::read(&problem.folder.join("editorial.md"));
        assert_has_parts(&page, &EDITORIAL_PARTS);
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
