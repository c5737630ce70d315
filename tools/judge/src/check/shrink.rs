//! Making a failing input small.

use std::hash::{BuildHasher, RandomState};

use super::Trial;
use crate::prelude::*;

/// The smallest failure found.
pub struct Shrunk {
    pub trial: Trial,
    /// Whether smaller inputs were left untried.
    pub cut_short: bool,
}

/// Takes the referee's first smaller input with the same verdict, again and again.
/// Before each run, `is_enough` sees the smallest failure so far and may end the work.
pub fn shrink(
    examiner: &Examiner,
    mut trial: Trial,
    is_enough: impl Fn(&Trial) -> bool,
) -> Result<Shrunk> {
    // Only a legal input has legal smaller ones, and a program that waits is slow to fail.
    let referee = match examiner.marker.referee {
        Some(referee)
            if trial.run.status != Status::WallTimeExceeded
                && referee.fault(&trial.case.input)?.is_none() =>
        {
            referee
        }
        _ => return Ok(Shrunk { trial, cut_short: false }),
    };
    // Without a margin, shrinking would end on the very limit, and the failure might not repeat.
    // The stack grows with the memory, so that an endless recursion keeps its verdict.
    let Limits { cpu_time, memory_kb, stack_kb, .. } = examiner.limits;
    let limits = Limits {
        cpu_time: cpu_time.mul_f64(1.25),
        memory_kb: memory_kb + memory_kb / 10,
        stack_kb: stack_kb + stack_kb / 10,
        ..examiner.limits
    };
    // The same inputs come up round after round. Some are megabytes long, so hashes stand for them.
    let (hasher, mut tried) = (RandomState::new(), HashSet::new());
    'smaller: loop {
        for input in referee.shrink(&trial.case.input)? {
            let input = input?;
            if is_enough(&trial) {
                return Ok(Shrunk { trial, cut_short: true });
            }
            if !tried.insert(hasher.hash_one(&input)) {
                continue;
            }
            let case = Case::refereed(referee, trial.case.name.clone(), input)?;
            let attempt = examiner.examine_within(case, limits)?;
            if attempt.verdict == trial.verdict {
                trial = attempt;
                continue 'smaller;
            }
        }
        return Ok(Shrunk { trial, cut_short: false });
    }
}
