//! Limits and measurement on Unix. Only Linux has `/proc`, which shows a program while it runs.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use anyhow::Result;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getgid};

use super::limits::{Limits, Usage};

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

/// The largest stack that the system lets us give.
pub fn stack_ceiling_kb() -> Option<u64> {
    getrlimit(Resource::RLIMIT_STACK).ok().map(|(_, ceiling)| (ceiling / 1024) as _)
}

fn limit(resource: Resource, value: u64) -> nix::Result<()> {
    let (_, ceiling) = getrlimit(resource)?;
    setrlimit(resource, ceiling.min(value as _), ceiling)
}

/// Waits until `child` ends or `must_stop`, then stops all that it started.
pub fn wait(
    mut child: Child,
    interval: Duration,
    mut must_stop: impl FnMut(Usage) -> bool,
) -> Result<(ExitStatus, Usage)> {
    let id = Pid::from_raw(child.id().try_into()?);
    let (sender, ending) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait()));
    let mut seen = Usage::default();
    let mut kb_before = None;
    let exit = loop {
        if let Ok(exit) = ending.recv_timeout(interval) {
            break exit?;
        }
        let now = usage_now(id);
        // A new process shows its parent's memory for a moment, so a sum must be seen twice.
        seen = seen.max(Usage { peak_kb: now.peak_kb.min(kb_before), ..now });
        kb_before = now.peak_kb;
        if must_stop(seen) {
            // Signals fail only when there is nothing left to stop.
            let _ = kill(id, Signal::SIGKILL);
        }
    };
    let _ = killpg(id, Signal::SIGKILL);
    while let Some(orphan) = children(Pid::this()).pop() {
        let _ = kill(orphan, Signal::SIGKILL);
        waitpid(orphan, None)?;
    }
    Ok((exit, seen.max(usage_of_children()?)))
}

/// The children of all the threads of a process.
fn children(id: Pid) -> Vec<Pid> {
    let mut children = Vec::new();
    // A process or a thread may end at any moment, and then has no children.
    let Ok(threads) = fs::read_dir(format!("/proc/{id}/task")) else { return children };
    for thread in threads.flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().flat_map(str::parse).map(Pid::from_raw));
    }
    children
}

/// The sum over the program and all that it has started.
fn usage_now(program: Pid) -> Usage {
    let mut waiting = children(Pid::this());
    if !waiting.contains(&program) {
        waiting.push(program);
    }
    let mut sum = Usage::default();
    while let Some(id) = waiting.pop() {
        waiting.extend(children(id));
        if let (Some(cpu_time), Some(resident_kb)) = (cpu_time(id), resident_kb(id)) {
            sum.cpu_time += cpu_time;
            sum.peak_kb = Some(sum.peak_kb.unwrap_or(0) + resident_kb);
        }
    }
    sum
}

/// The user and system time of all the threads of a process, and of its ended children.
fn cpu_time(id: Pid) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let (_, after_name) = stat.rsplit_once(')')?;
    // These are utime, stime, cutime and cstime: see `man proc_pid_stat`.
    let times = after_name.split_whitespace().skip(11).take(4);
    let hundredths: u64 = times.flat_map(str::parse::<u64>).sum();
    Some(Duration::from_millis(10 * hundredths))
}

fn resident_kb(id: Pid) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let figure = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
    // A process that has ended shows no figure.
    figure.unwrap_or("0").parse().ok()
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
