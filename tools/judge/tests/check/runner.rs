//! Limits, measurement, and the end of every process.

use std::hint::black_box;
use std::time::Duration;

use judge::runner::{Limits, Run, Status};

use crate::support::{c_program, runner};

fn limits() -> Limits {
    Limits::new(Duration::from_secs(5), 64_000)
}

fn run(body: &str, limits: Limits) -> Run {
    runner().run(&c_program(body), b"20 22", limits).unwrap()
}

#[test]
#[cfg(unix)]
fn peak_memory_is_the_programs_own() {
    let ballast = black_box(vec![1_u8; 100 << 20]);
    let run = run("return 0;", Limits { memory_kb: 10_000, ..limits() });
    assert_eq!(run.status, Status::Success);
    assert!(run.usage.peak_kb.unwrap() < 2500, "{:?}", run.usage);
    drop(ballast);
}
