//! A submission against the floor, on its heavy input.

use std::path::Path;

use anyhow::Result;
use catalogue::Judge;

use super::race::{Bench, Contestant, LOOSE};
use crate::compile::{Language, build_solution};
use crate::judging::{Checker, Verdict};
use crate::program::Program;
use crate::referee::Kind;
use crate::runner::Usage;

/// What is timed beside each submission.
pub struct Rivals {
    /// A program that only reads its input, against which times are given as ratios.
    floor: Program,
    /// Whether the problem's crate is timed too.
    with_crate: bool,
    users_program: Option<Program>,
}

impl Rivals {
    /// The user's file is built with the flags of `judge`.
    pub fn build(
        bench: &Bench,
        judge: Judge,
        with_crate: bool,
        users_file: Option<&Path>,
    ) -> Result<Self> {
        let compiler = bench.compiler(judge);
        let floor = compiler.compile_text(Language::C, include_str!("floor.c"), &[])?;
        let users_program = match users_file {
            Some(file) => Some(compiler.compile_unrestricted(file)?.program),
            None => None,
        };
        Ok(Self { floor, with_crate, users_program })
    }
}

pub struct Speed {
    pub input_bytes: usize,
    pub floor: Usage,
    pub submission: Usage,
    pub solution_crate: Option<Usage>,
    pub users_run: Option<UsersRun>,
}

pub struct UsersRun {
    pub usage: Usage,
    /// The figures count only if this is `Accepted`.
    pub verdict: Verdict,
}

pub fn measure_speed(bench: &Bench, contestant: &Contestant, rivals: &Rivals) -> Result<Speed> {
    let input = contestant.referee.generate(Kind::Heavy, 1)?.remove(0).input;
    let mut solution_crate = None;
    if rivals.with_crate {
        solution_crate = Some(build_solution(bench.catalogue, contestant.problem)?);
    }
    let mut programs = vec![&rivals.floor, &contestant.submission];
    programs.extend(&solution_crate);
    programs.extend(&rivals.users_program);

    let mut runs = bench.race(&programs, &input, LOOSE)?.into_iter();
    let mut next_run = || runs.next().expect("each program has a run");
    let mut speed = Speed {
        input_bytes: input.len(),
        floor: contestant.usage_of(&next_run())?,
        submission: contestant.usage_of(&next_run())?,
        solution_crate: None,
        users_run: None,
    };
    if rivals.with_crate {
        speed.solution_crate = Some(contestant.usage_of(&next_run())?);
    }
    if let Some(program) = &rivals.users_program {
        let verdict = verdict_on(bench, contestant, program, &input)?;
        speed.users_run = Some(UsersRun { usage: next_run().usage, verdict });
    }
    Ok(speed)
}

/// The referee has no answer to the heavy input, so the submission gives it.
fn verdict_on(
    bench: &Bench,
    contestant: &Contestant,
    program: &Program,
    input: &str,
) -> Result<Verdict> {
    let expected = bench.runner.run(&contestant.submission, input.as_bytes(), LOOSE)?;
    let actual = bench.runner.run(program, input.as_bytes(), LOOSE)?;
    let checker = Checker::of(contestant.problem, Some(&contestant.referee));
    Ok(checker.check_run(input, &expected.output_text(), &actual)?.verdict)
}
