//! The harness fails when it should, and says why. Shell scripts stand in for the solutions.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::process::ExitCode;
use std::{env, fs};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use end_to_end::{Framing, Solution};
use predicates::prelude::*;
use predicates::str::contains;

const KIND: &str = "HARNESS_KIND";

/// The `tests/cases.rs` of the problem that [`run`] makes.
#[test]
#[ignore = "the other tests run it, inside a workspace of their own"]
fn problem_tests() -> ExitCode {
    let solution = Solution::new("echo", "./solution");
    match env::var(KIND).unwrap().as_str() {
        "stored" => solution.test(),
        "answers" => solution.answers("six", "6\n", "6\n").test_limits(),
        "refuses" => solution.refuses("a word", "x\n", "", "line 1: no").test_limits(),
        "reads" => solution.reads(Framing::Single).test_limits(),
        "plays" => solution.plays("a game", "judge: 1\nprogram: 1").test_limits(),
        kind => panic!("no tests are named {kind}"),
    }
}

fn run(kind: &str, judge: &str, script: &str, more_files: &[(&str, &str)]) -> Assert {
    let root = tempfile::tempdir().unwrap();
    let manifest = format!("package = {{ name = 'echo', metadata.problem.judge = '{judge}' }}");
    let script = format!("#!/bin/sh\n{script}\n");
    let files = [
        ("Cargo.toml", ""),
        ("problems/echo/Cargo.toml", &manifest),
        ("problems/echo/solution", &script),
        ("judge-data/echo/sample-1.in", "4 5\n"),
        ("judge-data/echo/sample-1.out", "4 5\n"),
    ];
    for (name, text) in files.iter().chain(more_files) {
        let file = root.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, text).unwrap();
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }
    Command::new(env::current_exe().unwrap())
        .args(["--ignored", "problem_tests", "--test-threads=1"])
        .env(KIND, kind)
        .current_dir(root.path().join("problems/echo"))
        .assert()
}

#[test]
fn a_failure_shows_the_case_then_input_expected_and_actual() {
    run("stored", "luogu", "cat", &[]).success();
    run("stored", "luogu", "echo 9", &[]).failure().stdout(contains(
        "case sample-1: line 1 of the output is wrong\n\
         Input:\n  4 5\nExpected:\n  4 5\nActual:\n  9\n",
    ));
    run("stored", "luogu", "cat; exit 3", &[]).failure().stdout(contains("exit status: 3"));
}

#[test]
fn a_long_failure_fits_a_screen_and_shows_the_wrong_line() {
    let long: String = (1..=1000).map(|line| format!("{line}\n")).collect();
    let files = [("judge-data/echo/long.in", &*long), ("judge-data/echo/long.out", &long)];
    let fits = predicate::function(|text: &str| text.lines().count() <= 45);
    run("stored", "luogu", "sed s/700/wrong/", &files)
        .failure()
        .stdout(contains("  700\n").and(contains("  wrong\n")).and(fits));
}

#[test]
fn output_is_compared_by_the_judges_rule() {
    let tab = r"printf '4 5\t\n'";
    run("stored", "luogu", tab, &[]).failure().stdout(contains(r"4 5\t"));
    run("stored", "codeforces", tab, &[]).success();
    run("stored", "luogu", "echo '4 5 '", &[]).success();
    run("stored", "hdu", "echo '4 5 '", &[]).failure();
}

#[test]
fn answers_that_disagree_are_an_error() {
    let files = [("judge-data/echo/sample-1.ans", "6\n")];
    run("stored", "luogu", "cat", &files).failure().stdout(contains("disagree"));
}

#[test]
fn added_tests_can_fail() {
    for (kind, right, wrong) in [
        ("answers", "cat", "echo 7"),
        ("refuses", "echo 'error: line 1: no' >&2; exit 2", "echo 'error: line 1: no' >&2"),
        ("reads", "echo 'error: line 1: no' >&2; exit 2", "echo panicked >&2; exit 101"),
        ("plays", "read move; echo $move", "read move; echo $move; echo more"),
    ] {
        run(kind, "luogu", right, &[]).success();
        run(kind, "luogu", wrong, &[]).failure();
    }
}
