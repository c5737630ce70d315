//! The bundle and the port of each of the project's problems.

use std::process::Command;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use catalogue::Problem;
use judge::bundle::{Request, assemble, port};
use judge::data::Case;
use judge::program::Program;
use judge::referee::{Kind, Referee};
use judge::runner::{Limits, Runner, Status};

use crate::support::{BUILT, CATALOGUE, Ending, Executable, run};

/// A stored case of these is for the interactor, and is not the program's input.
const INTERACTIVE: [&str; 2] = ["abc278g", "cf1147f"];

fn our_problems() -> impl Iterator<Item = &'static Problem> {
    CATALOGUE.reference_problems().into_iter()
}

/// Tests on every core, in threads named after the problems, and goes on after a failure.
fn test_each(problems: impl Iterator<Item = &'static Problem>, test: impl Fn(&Problem) + Sync) {
    let problems: Vec<_> = problems.collect();
    assert!(!problems.is_empty(), "there is nothing to test");
    let queue = Mutex::new(problems.into_iter());
    let failed = Mutex::new(Vec::new());
    let next = || queue.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(problem) = next() {
                    let named = thread::Builder::new().name(problem.id.clone());
                    if named.spawn_scoped(scope, || test(problem)).unwrap().join().is_err() {
                        failed.lock().unwrap().push(&problem.id);
                    }
                }
            });
        }
    });
    let failed = failed.into_inner().unwrap();
    assert!(failed.is_empty(), "failed: {failed:?}");
}

/// The stored cases, a sample first, and then at most 200 of the referee's small ones.
fn stored_and_small_cases(problem: &Problem) -> Vec<Case> {
    let referee = Referee::start(&CATALOGUE, problem).unwrap();
    let stored = Case::all_stored(problem.stored_cases().unwrap().cases, Some(&referee)).unwrap();
    let small = Case::all_generated(&referee, Kind::Small, 1).unwrap();
    let step = small.len().div_ceil(200).max(1);
    let small = small.into_iter().step_by(step);
    stored.into_iter().chain(small).collect()
}

#[test]
fn bundles_answer_like_their_crates() {
    test_each(our_problems(), |problem| {
        let bundle = assemble(&Request::new(&CATALOGUE, problem)).unwrap();
        let program = Executable::from_bundle(&bundle);
        if INTERACTIVE.contains(&problem.id.as_str()) {
            let mut judge = Command::new(end_to_end::relocated(env!("CARGO_BIN_EXE_judge")));
            judge.args(["check", &problem.id]).arg(program.path());
            judge.arg("--case").arg(problem.data_folder.join("sample-1.in")).assert().success();
            return;
        }
        for case in problem.stored_cases().unwrap().cases {
            // The crate has tests of its own, which know when several answers are right.
            let expected = Ending::success(&run(&BUILT[&problem.id], &case.input).output);
            let from_windows = case.input.trim_end().replace('\n', "\r\n");
            assert_eq!(run(program.path(), &case.input), expected, "case {}", case.name);
            assert_eq!(run(program.path(), &from_windows), expected, "case {}", case.name);
        }
    });
}

#[test]
fn bundles_are_short() {
    let lines =
        |problem| assemble(&Request::new(&CATALOGUE, problem)).unwrap().text.lines().count();
    assert!(lines(CATALOGUE.find("p4018").unwrap()) <= 95);
    let mut counts: Vec<usize> = our_problems().map(lines).collect();
    counts.sort_unstable();
    assert!(counts[counts.len() / 2] <= 200, "the median is too long: {counts:?}");
}

#[test]
fn classic_versions_are_bundled() {
    let classic = |problem: &Problem| problem.folder.join("examples/classic.rs");
    test_each(our_problems().filter(|problem| classic(problem).exists()), |problem| {
        let request = Request { main: classic(problem), ..Request::new(&CATALOGUE, problem) };
        let program = Executable::from_bundle(&assemble(&request).unwrap());
        let sample = &problem.stored_cases().unwrap().cases[0];
        let output = run(program.path(), &sample.input).output;
        assert!(output.split_whitespace().eq(sample.answer.split_whitespace()), "{output}");
    });
}

#[test]
fn every_judge_without_rust_has_a_port_that_answers() {
    let runner = Runner::through(end_to_end::relocated(env!("CARGO_BIN_EXE_judge")));
    let ported = our_problems().filter(|problem| problem.facts.judge.profile().rust.is_none());
    test_each(ported, |problem| {
        let text = port(problem).unwrap();
        assert!(text.len() < 10_000, "UVa is reported to take no more");
        assert!(text.is_ascii(), "the judges' pages are not all in UTF-8");
        let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        assert!(!words.any(|word| word == "long"), "its width differs between the judges");
        let program = Executable::from_c(&text);
        let cases = stored_and_small_cases(problem);
        for Case { name, input, answer, .. } in &cases {
            assert_eq!(run(program.path(), input), Ending::success(answer), "case {name}");
        }

        // A sample as an old Windows judge may hold it, with little stack.
        let Case { input, answer, .. } = &cases[0];
        let sloppy = format!("\r\n{}\x1a", input.trim_end().replace('\n', " \r\n\r\n"));
        let memory_kb = problem.facts.memory_limit_kb.map_or(32_768, |limit| limit.get().into());
        let limits = Limits { stack_kb: 128, ..Limits::new(Duration::from_secs(10), memory_kb) };
        let run =
            runner.run(&Program::executable(program.path()), sloppy.as_bytes(), limits).unwrap();
        assert_eq!(run.status, Status::Success);
        assert_eq!(String::from_utf8_lossy(&run.output), *answer);
    });
}

/// This is `common::io`'s to keep, but a terminal takes a crate that its own tests do without.
#[cfg(unix)]
#[test]
fn on_a_terminal_the_last_case_ends_the_program() {
    use std::{fs::File, io::Write};

    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut keyboard = File::from(terminal.master);
    // A terminal hands over one line at a time, so only a program that waits for more warns.
    keyboard.write_all(b"2\n0\nextra\n").unwrap();
    let run = Command::new(&BUILT["hdu2516"]).stdin(terminal.slave).output().unwrap();
    assert_eq!((&run.stdout[..], &run.stderr[..]), (&b"Second win\n"[..], &b""[..]));
}
