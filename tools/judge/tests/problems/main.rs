//! Tests each problem that has a referee against that referee. `cargo referee ID` runs one problem.

mod programs;
mod referee;
mod wrong;

use std::path::Path;
use std::process::ExitCode;
use std::sync::LazyLock;

use anyhow::Result;
use catalogue::{Catalogue, Problem};
use judge::building::build_file;
use judge::compile::{Compiler, build_referees};
use judge::judging::{Factors, Tester};
use judge::program::Program;
use judge::referee::{Kind, Referee};
use judge::runner::Runner;
use libtest_mimic::{Arguments, Trial};

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load().unwrap());
static RUNNER: LazyLock<Runner> =
    LazyLock::new(|| Runner::through(end_to_end::relocated(env!("CARGO_BIN_EXE_judge"))));

/// No test measures speed, so the time limit only turns a hang into a failure.
fn tester<'a>(problem: &Problem, referee: &'a Referee, program: Program) -> Result<Tester<'a>> {
    Tester::new(&RUNNER, problem, Some(referee), program, Factors { time: 30.0, memory: 1.0 })
}

fn compile(problem: &Problem, file: &Path) -> Result<Program> {
    let compiler = Compiler::new(&CATALOGUE, &RUNNER, problem.facts.judge);
    Ok(build_file(&CATALOGUE, problem, &compiler, file)?.program)
}

fn trial(
    problem: &'static Problem,
    name: &str,
    test: impl FnOnce(&Problem, &Referee) -> Result<()> + Send + 'static,
) -> Trial {
    Trial::test(format!("{} {name}", problem.id), move || {
        let outcome = Referee::start(&CATALOGUE, problem).and_then(|own| test(problem, &own));
        outcome.map_err(|error| format!("{error:#}").into())
    })
}

fn trials(problem: &'static Problem) -> Vec<Trial> {
    let mut trials = vec![
        trial(problem, "agrees with its stored cases", referee::agrees_with_stored_cases),
        trial(problem, "reaches its bounds", referee::reaches_its_bounds),
        trial(problem, "refuses nonsense", referee::refuses_nonsense),
        trial(problem, "shrinks to a few numbers", referee::shrinks),
        trial(problem, "is sound with other seeds", referee::is_sound_with_other_seeds),
    ];
    for kind in Kind::LEGAL {
        let test = move |problem: &_, referee: &_| programs::pass(problem, referee, kind);
        trials.push(trial(problem, &format!("passes the {kind} files"), test));
    }
    for file in wrong::programs(problem) {
        let name = format!("rejects {}", file.file_name().unwrap().display());
        trials.push(trial(problem, &name, move |problem, own| wrong::expose(problem, own, &file)));
    }
    trials
}

fn main() -> ExitCode {
    let arguments = Arguments::from_args();
    let mut problems: Vec<_> = CATALOGUE.problems.iter().filter(|own| own.has_referee()).collect();
    let mut all: Vec<_> = problems.iter().copied().flat_map(trials).collect();
    for (id, error) in &CATALOGUE.broken {
        all.push(Trial::test(format!("{id} has readable facts"), move || Err(error.into())));
    }
    // One build is quicker than many. What does not build fails in its own problem's tests.
    problems.retain(|problem| trials(problem).iter().any(|own| !arguments.is_filtered_out(own)));
    if !arguments.list && !problems.is_empty() {
        let _ = build_referees(&CATALOGUE, &problems);
        let _ = programs::build_checked(&problems);
    }
    libtest_mimic::run(&arguments, all).exit_code()
}
