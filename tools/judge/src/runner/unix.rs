//! Limits and measurement on Unix. Only Linux has `/proc`, which shows a program while it runs.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getgid};

use super::{Limits, Usage};

/// Puts a process out of the reach of Ctrl-C, and lets one signal reach all that it starts.
pub fn start_own_group(command: &mut Command) {
    command.process_group(0);
}

/// Sets limits on this process, for the program to inherit.
pub fn prepare(command: &mut Command, limits: Limits) -> Result<()> {
    start_own_group(command);
    // Naming a group makes the standard library use `fork`. With `vfork`, the program's peak would
    // start at all the megabytes of this executable, not at the few pages that it has written.
    command.gid(getgid().as_raw());
    limit(Resource::RLIMIT_CORE, 0)?;
    limit(Resource::RLIMIT_CPU, limits.cpu_time.as_secs() + 2)?;
    limit(Resource::RLIMIT_STACK, limits.stack_kb.saturating_mul(1024))?;
    // Orphans come to this process, even those that leave the group.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    Ok(())
}

fn limit(resource: Resource, value: u64) -> nix::Result<()> {
    let (_, ceiling) = getrlimit(resource)?;
    setrlimit(resource, ceiling.min(value as _), ceiling)
}

/// Waits until `child` ends or `must_stop`, then stops all that it started.
pub fn wait(
    mut child: Child,
    interval: Duration,
    must_stop: impl Fn(Usage) -> bool,
) -> Result<(ExitStatus, Usage)> {
    let id = Pid::from_raw(child.id().try_into()?);
    let (sender, ending) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait()));
    let mut seen = Usage::default();
    let exit = loop {
        if let Ok(exit) = ending.recv_timeout(interval) {
            break exit?;
        }
        seen = seen.max(usage_so_far(id).unwrap_or_default());
        if must_stop(seen) {
            // Signals fail only when there is nothing left to stop.
            let _ = kill(id, Signal::SIGKILL);
        }
    };
    let _ = killpg(id, Signal::SIGKILL);
    while let Some(orphan) = first_child() {
        let _ = kill(orphan, Signal::SIGKILL);
        waitpid(orphan, None)?;
    }
    Ok((exit, seen.max(usage_of_children()?)))
}

fn first_child() -> Option<Pid> {
    let own = std::process::id();
    let children = fs::read_to_string(format!("/proc/{own}/task/{own}/children")).ok()?;
    children.split_whitespace().next()?.parse().ok().map(Pid::from_raw)
}

fn usage_so_far(id: Pid) -> Option<Usage> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let peak_kb = peak.split_whitespace().next()?.parse().ok();
    let schedule = fs::read_to_string(format!("/proc/{id}/schedstat")).unwrap_or_default();
    let nanoseconds = schedule.split(' ').next()?.parse().unwrap_or(0);
    Some(Usage { cpu_time: Duration::from_nanos(nanoseconds), peak_kb })
}

fn usage_of_children() -> Result<Usage> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    let units_per_kb = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
    Ok(Usage {
        cpu_time: Duration::from_micros(microseconds.try_into()?),
        peak_kb: Some(u64::try_from(usage.max_rss())? / units_per_kb),
    })
}
