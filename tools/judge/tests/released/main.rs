//! Crates and data that users made with version 0.1.0 keep working.
//!
//! The files in `fixtures` stand for theirs, so never edit one to make this pass.

#![cfg(unix)]

mod checkout;
mod incomplete_referee;
mod own_helpers;
mod own_referee;
mod own_solution;

use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};
use tempfile::TempDir;

use checkout::{Checkout, fixture};

const PROBLEMS: [&str; 2] = ["plain", "everything"];

/// Stores the sample again as Notepad saves it, and as PowerShell's `>` does.
fn add_windows_cases(checkout: &Checkout, id: &str) {
    for (sample, extension) in [("sample-1.in", "in"), ("sample-1.out", "ans")] {
        let text = format!("\u{feff}{}", fixture(&format!("{id}/{sample}")).replace('\n', "\r\n"));
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        checkout.write(&format!("judge-data/{id}/notepad.{extension}"), text.trim_end());
        checkout.write(&format!("judge-data/{id}/powershell.{extension}"), utf16);
    }
}

fn all_passed() -> impl Predicate<str> {
    is_match(r": [1-9]\d* passed, 0 failed\n").unwrap()
}

/// The report names only the cases that fail, so this shows that each stored case was run.
fn each_stored_case_failed() -> impl Predicate<str> {
    contains("fails on case sample-1").and(contains("also fails on case notepad, case powershell"))
}

/// One test, because its steps share one slow build.
#[test]
fn users_crates_work_even_in_a_copied_or_moved_checkout() {
    let scratch = TempDir::new().unwrap();
    let original = Checkout::new(scratch.path().join("original"));
    for id in PROBLEMS {
        original.add_problem(id);
        add_windows_cases(&original, id);
    }
    for id in PROBLEMS {
        original.test(id).success().stdout(all_passed());
        original.check(id).success().stdout(starts_with("Accepted").and(contains("3 stored")));
    }

    // The original still holds a right binary, which the copy must not run.
    let copy = original.copy_to(scratch.path().join("copy"));
    copy.write("problems/plain/src/main.rs", fixture("plain/main.rs").replace("== 0", "!= 0"));
    copy.test("plain").failure().stdout(each_stored_case_failed());
    copy.check("plain").code(1).stdout(starts_with("Wrong Answer"));

    let moved = original.move_to(scratch.path().join("moved"));
    moved.test("plain").success().stdout(all_passed());
    moved.check("plain").success();
}
