//! Each program `wrong/KIND-MISTAKE.c` has one plausible mistake, and passes the samples. The
//! generated inputs of that kind must expose it, with no help from the stored cases.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use catalogue::{Problem, sources_under};
use judge::check::{Stage, StageKind, run_stages, shrink};
use judge::data::Case;
use judge::judging::{TestResult, Verdict};
use judge::referee::{Kind, Referee};

use crate::{compile, tester};

const SMALL_BYTES: usize = 100;

/// The failure of a program that says this is not shrunk here.
const ONLY_WHEN_LARGE: &str = "No small input shows this.";

pub fn programs(problem: &Problem) -> Vec<PathBuf> {
    sources_under(&problem.folder.join("wrong")).unwrap_or_default()
}

pub fn expose(problem: &Problem, referee: &Referee, file: &Path) -> Result<()> {
    let name = file.file_name().unwrap().to_string_lossy();
    let kind = Kind::LEGAL.into_iter().find(|kind| name.starts_with(&format!("{kind}-")));
    let kind =
        kind.context("start its name with the kind of input that exposes it, as `small-`")?;
    let tester = tester(problem, referee, compile(problem, file)?)?;
    let first_failure =
        |stage| run_stages(&tester, &[stage], &|_| {}).map(|outcome| outcome.failure);

    let mut samples = Case::all_stored(problem.stored_cases()?.cases, Some(referee))?;
    samples.retain(|case| case.name.starts_with("sample"));
    ensure!(
        first_failure(Stage::listed(StageKind::Stored, samples))?.is_none(),
        "it fails a sample"
    );

    let stage = Stage::generated(referee, kind, 1);
    let mut failure =
        first_failure(stage)?.with_context(|| format!("it passes the {kind} files"))?.result;
    if !fs::read_to_string(file)?.contains(ONLY_WHEN_LARGE) {
        let is_small = |failure: &TestResult| failure.case.input.len() <= SMALL_BYTES;
        failure = shrink(&tester, referee, failure, is_small)?.result;
        ensure!(is_small(&failure), "shrinking ends at {:.2000}", failure.case.input);
    }
    ensure!(failure.verdict == Verdict::WrongAnswer, "its verdict is {}", failure.verdict);
    ensure!(referee.fault(&failure.case.input)?.is_none(), "it fails on an illegal input");
    Ok(())
}
