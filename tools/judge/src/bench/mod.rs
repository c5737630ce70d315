//! Measuring programs against each other. See docs/speed.md.

use crate::prelude::*;
use crate::runner::Output;

/// A program that only reads its input, against which times are given as ratios.
pub fn floor(compiler: &Compiler) -> Result<Program> {
    compiler.compile_text("c", include_str!("floor.c"), &[])
}

/// Limits that only stop a program that has run away.
pub const LOOSE: Limits = Limits::new(Duration::from_secs(20), 2 << 20);

/// The fastest of `rounds` runs of each program, or else its first failure. The programs take
/// turns, so that a busy moment of the machine slows them all alike.
pub fn race(
    runner: &Runner,
    programs: &[&Program],
    input: &str,
    limits: Limits,
    rounds: u32,
) -> Result<Vec<Run>> {
    let run = |program| runner.run_with(program, input.as_bytes(), limits, Output::Discarded);
    let mut best = programs.iter().copied().map(run).collect::<Result<Vec<Run>>>()?;
    for _ in 1..rounds {
        for (program, best) in programs.iter().zip(&mut best) {
            if best.status == Status::Success {
                let next = run(program)?;
                if next.status != Status::Success || next.usage.cpu_time < best.usage.cpu_time {
                    *best = next;
                }
            }
        }
    }
    Ok(best)
}
