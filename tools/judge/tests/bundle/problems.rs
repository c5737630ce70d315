//! The bundle and the port of each of the project's problems.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use cargo_metadata::Message;
use catalogue::Problem;
use judge::bundle::{Language, Request, Trial, bundle, port, request, rust_bundle};
use judge::data::Case;
use judge::program::Program;
use judge::referee::{Kind, Referee};
use judge::runner::{Limits, Runner, Status};

use crate::support::{CATALOGUE, Ending, Executable, OPTIMISED, UNOPTIMISED, run};

/// Optimising is slow, so here it is done only for one problem of each way to frame cases.
const OPTIMISED_HERE: [&str; 4] = ["p2490", "p2594", "hdu2516", "poj3710"];

/// The problems that the bound on the median length was set for. Harder ones are longer.
const MEASURED: &str = "hdu1730 hdu1846 hdu1849 hdu2516 hdu3404 hdu6312 ipsc2003g p1247 p2148 \
    p2197 p2252 p2490 p2594 p2599 p3185 p3210 p3480 p4018 p4279 p4860 p5675 \
    poj1704 poj1740 poj3710 spojclk uva11859 uva1378";

/// A problem without a referee is a user's own, and need not be fit to submit.
fn our_problems() -> impl Iterator<Item = &'static Problem> + Send {
    CATALOGUE.problems.iter().filter(|problem| problem.has_referee())
}

/// Tests on every core, in threads named after the problems, and goes on after a failure.
fn test_each(
    problems: impl Iterator<Item = &'static Problem> + Send,
    test: impl Fn(&Problem) + Sync,
) {
    let (queue, failed) = (Mutex::new(problems), Mutex::new(Vec::new()));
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

/// The stored cases, a sample first, and then at most `most` of the referee's small ones.
fn cases(problem: &Problem, most: usize) -> Vec<Case> {
    let referee = Referee::start(&CATALOGUE, problem).unwrap();
    let stored = Case::all_stored(problem.stored_cases().unwrap().cases, Some(&referee)).unwrap();
    let small = Case::all_generated(&referee, Kind::Small, 1).unwrap();
    let step = small.len().div_ceil(most).max(1);
    let small = small.into_iter().step_by(step);
    stored.into_iter().chain(small).collect()
}

fn assert_answers(program: &Path, cases: &[Case]) {
    for Case { name, input, answer, .. } in cases {
        assert_eq!(run(program, input.as_str()), Ending::success(answer), "case {name}");
    }
}

/// The crates' own executables, which `cargo test` has usually built already.
fn crates() -> HashMap<String, PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--message-format=json"]).current_dir(&CATALOGUE.root);
    let build =
        cargo.args(our_problems().flat_map(|problem| ["-p", &problem.id])).output().unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
    let executable = |message| match message {
        Message::CompilerArtifact(built) => Some((built.target.name, built.executable?.into())),
        _ => None,
    };
    Message::parse_stream(&build.stdout[..]).flatten().filter_map(executable).collect()
}

/// The sample as people save and paste it, and then spoiled.
fn variants(sample: &str) -> [Vec<u8>; 10] {
    let last_token = sample.trim_end().rfind(char::is_whitespace).unwrap_or(0);
    let head = &sample[..last_token];
    [
        format!("\u{feff}{}\x1a", sample.replace('\n', "\r\n")).into(),
        sample.replace(' ', "\u{a0}").replace('\n', "\u{3000}\u{200b}\r").into(),
        format!("{}{}", " ".repeat((1 << 16) - 2), sample.trim_end()).into(),
        head.into(),
        format!("{head} 18446744073709551617").into(),
        format!("{head} 1x").into(),
        format!("{head} −1").into(),
        [head.as_bytes(), b" 1\x00\xff"].concat(),
        format!("\n\nmany {sample}").into(),
        sample.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ]
}

#[test]
fn bundles_are_short_and_behave_like_their_crates() {
    let (crates, lines) = (crates(), Mutex::new(HashMap::new()));
    test_each(our_problems(), |problem| {
        let bundle = rust_bundle(&CATALOGUE, problem, Trial::Quick).unwrap();
        assert_eq!(bundle.warnings, [""; 0]);
        assert!(!bundle.text.contains('\t'), "a bundle is indented with spaces");
        lines.lock().unwrap().insert(problem.id.clone(), bundle.text.lines().count());
        let cases = cases(problem, 20);
        let optimised = OPTIMISED_HERE.contains(&problem.id.as_str()).then_some(OPTIMISED);
        for options in optimised.into_iter().chain([UNOPTIMISED]) {
            let program = Executable::from_bundle(&bundle, options);
            // The crate has tests of its own, which know when several answers are right.
            let inputs = cases.iter().map(|case| case.input.clone().into_bytes());
            for input in inputs.chain(variants(&cases[0].input)) {
                // The messages differ: a bundle's names no line.
                let gist = |program: &Path| {
                    let Ending { code, output, errors } = run(program, &*input);
                    (code, output, errors.starts_with("error: "))
                };
                assert_eq!(gist(&program.path()), gist(&crates[&problem.id]));
            }
        }
    });
    let lines = lines.into_inner().unwrap();
    for id in ["hdu1846", "hdu1849", "p2197", "p4860"] {
        assert!(lines.get(id).is_none_or(|&count| count <= 110), "{id}: {lines:?}");
    }
    let mut counts = Vec::from_iter(MEASURED.split(' ').filter_map(|id| lines.get(id).copied()));
    counts.sort_unstable();
    assert!(counts[counts.len() / 2] <= 150, "the median is too long: {lines:?}");
}

#[test]
fn classic_versions_are_bundled() {
    let classic = |problem: &Problem| problem.folder.join("examples/classic.rs");
    test_each(our_problems().filter(move |problem| classic(problem).exists()), |problem| {
        let request = Request { main: classic(problem), ..request(&CATALOGUE, problem) };
        let bundle = bundle(&request, Trial::Quick).unwrap();
        assert_eq!(bundle.warnings, [""; 0]);
        let program = Executable::from_bundle(&bundle, UNOPTIMISED);
        let sample = &Case::all_stored(problem.stored_cases().unwrap().cases, None).unwrap()[0];
        let output = run(program.path(), sample.input.as_str()).output;
        assert!(output.split_whitespace().eq(sample.answer.split_whitespace()), "{output}");
    });
}

#[test]
fn every_judge_without_rust_has_a_port_that_answers() {
    let runner = Runner::through(end_to_end::relocated(env!("CARGO_BIN_EXE_judge")));
    let ported = our_problems().filter(|problem| Language::of(problem.facts.judge) == Language::C);
    test_each(ported, |problem| {
        let text = port(problem).unwrap();
        assert!(text.len() < 10_000, "UVa is reported to take no more");
        assert!(text.is_ascii(), "the judges' pages are not all in UTF-8");
        assert!(!text.contains("long"), "its width differs between the judges");
        let (program, cases) = (Executable::from_c(&text), cases(problem, 200));
        assert_answers(&program.path(), &cases);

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
    let run = Command::new(&crates()["hdu2516"]).stdin(terminal.slave).output().unwrap();
    assert_eq!((&run.stdout[..], &run.stderr[..]), (&b"Second win\n"[..], &b""[..]));
}
