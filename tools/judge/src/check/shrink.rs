//! Making a failing input small.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;

use crate::data::Case;
use crate::judging::{TestResult, Tester};
use crate::referee::Referee;
use crate::runner::Status;

pub struct Shrunk {
    /// The smallest failure found.
    pub result: TestResult,
    /// Whether smaller inputs were left untried.
    pub is_cut_short: bool,
}

/// Takes the referee's first smaller input with the same verdict, again and again.
/// Before each run, `is_enough` sees the smallest failure so far and may end the work.
pub fn shrink(
    tester: &Tester,
    referee: &Referee,
    mut result: TestResult,
    is_enough: impl Fn(&TestResult) -> bool,
) -> Result<Shrunk> {
    // A program that waits is slow to fail, and only a legal input has legal smaller ones.
    if result.run.status == Status::WallTimeExceeded || referee.fault(&result.case.input)?.is_some()
    {
        return Ok(Shrunk { result, is_cut_short: false });
    }
    let tester = with_margin(tester);
    // The same inputs come up round after round. Some are megabytes long, so hashes stand for them.
    let hasher = RandomState::new();
    let mut tried = HashSet::new();
    'smaller: loop {
        for input in referee.shrink(&result.case.input)? {
            let input = input?;
            if is_enough(&result) {
                return Ok(Shrunk { result, is_cut_short: true });
            }
            if !tried.insert(hasher.hash_one(&input)) {
                continue;
            }
            let attempt = tester.test(Case::refereed(referee, result.case.name.clone(), input)?)?;
            if attempt.verdict == result.verdict {
                result = attempt;
                continue 'smaller;
            }
        }
        return Ok(Shrunk { result, is_cut_short: false });
    }
}

/// Without a margin, shrinking would end on the very limit, and the failure might not repeat.
fn with_margin<'a>(tester: &Tester<'a>) -> Tester<'a> {
    let mut tester = tester.clone();
    let limits = &mut tester.limits;
    limits.cpu_time += limits.cpu_time / 4;
    limits.memory_kb += limits.memory_kb / 10;
    // The stack grows with the memory, so that an endless recursion keeps its verdict.
    limits.stack_kb += limits.stack_kb / 10;
    tester
}
