//! `tables` rewrites its tables, and nothing else.

use std::fs;

use predicates::str::contains;

use crate::own_problem::{checkout, run};
use crate::support::CATALOGUE;

const MARK: &str = "<!-- `cargo judge tables` writes this table. -->\n\n";

#[test]
fn the_table_of_judges_is_current_and_the_text_around_a_table_is_kept() {
    let checkout = checkout();
    let judges = fs::read_to_string(CATALOGUE.root.join("docs/judges.md")).unwrap();
    let judges_page = checkout.write("docs/judges.md", judges.replace("| HDU |", "| Stale |"));
    // The table is gone here, so a paragraph follows the mark.
    let readme = checkout.write("README.md", format!("Before.\n\n{MARK}My own words.\n"));
    for page in ["README.zh", "docs/guide/problems", "docs/guide/problems.zh", "docs/small-ranges"]
    {
        checkout.write(&format!("{page}.md"), MARK);
    }

    run(&checkout, &["tables"]).success();
    assert_eq!(fs::read_to_string(judges_page).unwrap(), judges, "run `cargo judge tables`");
    let readme = fs::read_to_string(readme).unwrap();
    assert!(readme.starts_with("Before.") && readme.ends_with("|\nMy own words.\n"), "{readme}");

    checkout.write("docs/judges.md", judges.replacen(MARK, "", 1));
    run(&checkout, &["tables"]).code(2).stderr(contains("once for each of its tables"));
}
