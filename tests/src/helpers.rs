//! A problem whose folder keeps a checker or an interactor is judged by `cargo judge check`, which
//! knows how to build and run those. The tests of the reference problems build no tool.

use anyhow::{Result, ensure};
use assert_cmd::Command;
use catalogue::{Problem, cargo, kept_program};

use crate::binary::Binary;

pub fn has_checker_or_interactor(problem: &Problem) -> Result<bool> {
    let checker = kept_program(&problem.folder, "checker")?;
    let interactor = kept_program(&problem.folder, "interactor")?;
    Ok(checker.is_some() || interactor.is_some())
}

pub fn check_stored_cases(problem: &Problem, binary: Binary) -> Result<()> {
    let mut cargo = Command::from_std(cargo(&problem.folder));
    cargo.args(["run", "--quiet", "--package=impartial-games-judge"]);
    // No test measures speed, so the time limit only turns a hang into a failure.
    cargo.args(["check", &problem.id, binary.0, "--seeds=0", "--time-factor=20", "--full"]);
    let run = cargo.output()?;
    let report = String::from_utf8_lossy(&run.stdout);
    let errors = String::from_utf8_lossy(&run.stderr);
    ensure!(run.status.success(), "{report}{errors}");
    Ok(())
}
