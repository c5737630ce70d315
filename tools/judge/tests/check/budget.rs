//! The time that a program gets for one file, and the time that a check gets for all of them.

use std::time::Duration;

use judge::check::{Budget, Outcome, Stage, StageKind, run_stages_within};
use judge::data::{Case, Origin};
use judge::judging::{Factors, StartUp, Tester, Verdict};
use judge::referee::Kind;
use judge::runner::Usage;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use crate::own_problem::{checkout, run};
use crate::support::{CATALOGUE, Scratch, bash_source, c_source, compile, judge, runner};

/// More files than any machine runs at once.
const MANY: usize = 1000;
const SMALL: StageKind = StageKind::Generated(Kind::Small);
const LARGE: StageKind = StageKind::Generated(Kind::Large);

/// The program ends with its input as its exit status, so only a `0` passes.
fn stage(kind: StageKind, status: u8, count: usize) -> Stage<'static> {
    let case = Case {
        name: status.to_string(),
        input: status.to_string(),
        answer: String::new(),
        origin: Origin::File,
    };
    Stage::listed(kind, vec![case; count])
}

fn run_within(budget: Duration, start_up: Duration, stages: &[Stage]) -> Outcome {
    let scratch = Scratch::new();
    let source = c_source(r#"int status; scanf("%d", &status); exit(status);"#);
    let program = compile(&scratch.write("exit.c", source)).unwrap();
    let runner = runner();
    let problem = CATALOGUE.find("hdu1846").unwrap();
    let factors = Factors { time: 10.0, memory: 1.0 };
    let mut tester = Tester::new(&runner, problem, None, program, factors).unwrap();
    let usage = Usage { cpu_time: start_up, peak_kb: None };
    tester.start_up = Some(StartUp { runtime: "a slow runtime", usage });
    run_stages_within(&mut Budget::start(budget, &tester), &tester, stages, &|_| {}).unwrap()
}

#[test]
fn many_small_files_do_not_hide_a_later_stage() {
    let stages = [stage(SMALL, 0, MANY), stage(LARGE, 1, 1)];
    let outcome = run_within(Duration::ZERO, Duration::ZERO, &stages);
    assert!(outcome.passed() < MANY);
    assert_eq!(outcome.failure.unwrap().stage, LARGE);
}

#[test]
fn stored_files_are_never_left_out() {
    let outcome = run_within(Duration::ZERO, Duration::ZERO, &[stage(StageKind::Stored, 0, 70)]);
    assert_eq!((outcome.verdict(), outcome.passed()), (Verdict::Accepted, 70));
}

#[test]
fn starting_a_runtime_costs_nothing() {
    let an_hour = Duration::from_secs(3600);
    let outcome = run_within(Duration::from_millis(1), an_hour, &[stage(SMALL, 0, 70)]);
    assert_eq!((outcome.verdict(), outcome.passed()), (Verdict::Accepted, 70));
}

#[test]
fn a_check_that_leaves_files_is_incomplete() {
    let scratch = Scratch::new();
    let generator = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(int count, char **words) { printf("1\n%d 1\n", atoi(words[1])); }"#;
    let generator = scratch.write("gen.c", generator);
    let program = compile(&scratch.write("right.c", bash_source("puts(winner);"))).unwrap();
    let check = |more: &[&str]| {
        let mut command = judge();
        command.args(["check", "hdu1846", "--budget=0", "--gen"]).arg(&generator);
        command.arg(&program.path).args(more).assert()
    };
    let share = is_match(r"\d+ of 1000 stress").unwrap();
    let report = starts_with("Incomplete\n").and(contains("--full")).and(share);
    check(&["--seeds=1000"]).code(2).stdout(report);
    check(&["--seeds=1000", "--json"]).code(2).stdout(contains(r#""verdict": "Incomplete""#));
    check(&["--seeds=9", "--full"]).success().stdout(contains(", 9 stress"));
}

/// A checkout whose problem has a limit of 400 ms, and a program `slow.c` that runs `body`.
fn limited(is_confirmed: bool, body: &str) -> Scratch {
    let checkout = checkout();
    let package = "[package]\nname = 'first'\nedition = '2024'\n[package.metadata.problem]";
    let facts = format!("time-limit-ms = 400\nlimits-confirmed = {is_confirmed}");
    checkout.write("problems/first/Cargo.toml", format!("{package}\n{facts}"));
    checkout.write("problems/first/slow.c", format!("#include <time.h>\n{}", c_source(body)));
    checkout
}

#[test]
fn an_unconfirmed_limit_rejects_only_at_twice_its_value() {
    let check = |is_confirmed, seconds: f64| {
        let spin = format!("while (clock() < {seconds} * CLOCKS_PER_SEC);");
        run(&limited(is_confirmed, &spin), &["check", "first", "slow.c"])
    };
    check(true, 0.45).code(1).stdout(starts_with("Time Limit").and(contains("twice").not()));
    check(false, 0.45).success().stdout(contains("WARNING  it needs more than 400 ms"));
    check(false, 0.85).code(1).stdout(starts_with("Time Limit").and(contains("twice as much")));
}

#[test]
fn a_time_out_counts_only_if_it_happens_again() {
    let scratch = Scratch::new();
    let mark = scratch.write("mark", "");
    // Only the first run can remove the file.
    let body = format!("if (remove({mark:?}) == 0) for (;;);");
    run(&limited(true, &body), &["check", "first", "slow.c"]).success();
    assert!(!mark.exists());
}
