//! A stage's budget of time never hides a whole range of inputs.

use std::time::Duration;

use judge::check::{Outcome, Stage, StageKind, run_stages};
use judge::data::{Case, Origin};
use judge::judging::{Factors, StartUp, Tester};
use judge::runner::Usage;

use crate::support::{CATALOGUE, Scratch, compile, runner};

/// Runs 32 files through a program that takes 20 ms for each, and fails on the last quarter only.
fn run(start_up: Duration) -> Outcome {
    let source = r#"#include <stdio.h>
        #include <time.h>
        int main(void) { int n; scanf("%d", &n); while (clock() < CLOCKS_PER_SEC / 50); return n >= 24; }"#;
    let scratch = Scratch::new();
    let program = compile(&scratch.write("slow.c", source)).unwrap();
    let runner = runner();
    let problem = CATALOGUE.find("hdu1846").unwrap();
    let factors = Factors { time: 10.0, memory: 1.0 };
    let mut tester = Tester::new(&runner, problem, None, program, factors).unwrap();
    let usage = Usage { cpu_time: start_up, peak_kb: None };
    tester.start_up = Some(StartUp { runtime: "a slow runtime", usage });
    let case = |n: u32| Case {
        name: n.to_string(),
        input: n.to_string(),
        answer: String::new(),
        origin: Origin::File,
    };
    let mut stage = Stage::listed(StageKind::Stored, (0..32).map(case).collect());
    stage.budget = Duration::from_millis(200);
    run_stages(&tester, &[stage], &|_| {}).unwrap()
}

#[test]
fn starting_costs_nothing() {
    let outcome = run(Duration::from_millis(100));
    assert_eq!((outcome.passed(), outcome.total()), (24, 32));
}

#[test]
fn a_stage_that_must_be_cut_still_reaches_its_far_end() {
    let outcome = run(Duration::ZERO);
    assert!(outcome.failure.is_some() && outcome.passed() < 16, "{:?}", outcome.stages);
}
