//! What the standard library alone can do: it measures the time that passes, and no memory.

use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::limits::{Limits, Usage};

/// On Windows, Ctrl-C reaches every process of the console, which is what is wanted.
pub fn start_own_group(_: &mut Command) {}

pub fn stack_ceiling_kb() -> Option<u64> {
    None
}

pub fn prepare(_: &mut Command, _: Limits) -> Result<()> {
    Ok(())
}

/// Waits until `child` ends or `must_stop`.
pub fn wait(
    mut child: Child,
    interval: Duration,
    mut must_stop: impl FnMut(Usage) -> bool,
) -> Result<(ExitStatus, Usage)> {
    let started = Instant::now();
    loop {
        let usage = Usage { cpu_time: started.elapsed(), peak_kb: None };
        if let Some(exit) = child.try_wait()? {
            return Ok((exit, usage));
        }
        if must_stop(usage) {
            child.kill()?;
        }
        // The pause is also the precision of the clock.
        thread::sleep(interval / 10);
    }
}
