//! A problem whose folder keeps a checker or an interactor is judged by `cargo judge check`, which
//! knows how to build and run those. No other problem's tests build a tool.

use assert_cmd::Command;
use judging::kept_program;

use crate::{Binary, problem, workspace_root};

pub fn is_judged_by_a_program(id: &str) -> bool {
    // The judge will report a folder that it cannot make sense of.
    let is_kept = |name| !matches!(kept_program(&problem::folder(id), name), Ok(None));
    is_kept("checker") || is_kept("interactor")
}

pub fn check_stored_cases(id: &str, binary: Binary) {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(workspace_root()).args(["run", "--quiet", "--package=impartial-games-judge"]);
    // No test measures speed, so the time limit only turns a hang into a failure.
    cargo.args(["check", id, binary.0, "--seeds=0", "--time-factor=20"]);
    let run = cargo.output().expect("cargo runs");
    let [report, errors] = [&run.stdout, &run.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(run.status.success(), "{report}{errors}");
}
