//! The solution and its classic version, on the referee's files.

use std::env::consts::EXE_SUFFIX;

use anyhow::{Result, ensure};
use catalogue::Problem;
use judge::data::Case;
use judge::judging::{TestResult, Verdict};
use judge::program::Program;
use judge::referee::{Judging, Kind, Referee};

use crate::{CATALOGUE, compile, referee, tester};

/// Builds solutions that are quick enough for the largest files, and still check for overflow.
pub fn build_checked(problems: &[&Problem]) -> Result<()> {
    let mut cargo = catalogue::cargo(&CATALOGUE.root);
    cargo.args(["build", "--quiet", "--keep-going", "--profile=checked"]);
    let build = cargo.args(problems.iter().flat_map(|own| ["--package", &own.id])).output()?;
    ensure!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    Ok(())
}

pub fn pass(problem: &Problem, referee: &Referee, kind: Kind) -> Result<()> {
    let cases = referee::sound_cases(referee, kind, 1)?;
    build_checked(&[problem])?;
    let binary = CATALOGUE.target_folder().join(format!("checked/{}{EXE_SUFFIX}", problem.id));
    let solution = tester(problem, referee, Program::executable(binary))?;
    let place = |case: &Case| {
        let Case { name, input, .. } = case;
        format!("`cargo judge gen {} --kind {kind} --name {name}`:\n{input:.2000}", problem.id)
    };
    for case in &cases {
        let TestResult { run, verdict, cause, .. } = solution.test(case.clone())?;
        ensure!(verdict == Verdict::Accepted, "{verdict}: {cause}, on {}", place(case));
        ensure!(run.errors.is_empty(), "{:?} on stderr, on {}", run.errors, place(case));
        let is_exact = run.output == case.answer.as_bytes();
        let must_be_exact = referee.about.judging == Judging::OneAnswer;
        ensure!(is_exact || !must_be_exact, "the blanks differ, on {}", place(case));
    }

    let classic = problem.folder.join("examples/classic.rs");
    if classic.exists() {
        let classic = tester(problem, referee, compile(problem, &classic)?)?;
        for case in &cases {
            let TestResult { verdict, cause, .. } = classic.test(case.clone())?;
            ensure!(verdict == Verdict::Accepted, "classic.rs: {cause}, on {}", place(case));
        }
    }
    Ok(())
}
