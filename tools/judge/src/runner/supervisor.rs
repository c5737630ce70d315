//! The process between the judge and a program: a fresh copy of the judge's executable.
//!
//! Linux counts a parent's memory in its child's peak, so the parent must be small. And a process
//! apart can still stop the program after the judge is interrupted or killed.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, stderr, stdin, stdout};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::limits::{Limits, Usage};
use super::run::{Run, Status};
use super::system;

pub(super) const ARGUMENT: &str = "--supervise";

// The files in the folder of a run.
pub(super) const INPUT: &str = "stdin";
pub(super) const OUTPUT: &str = "stdout";
pub(super) const ERRORS: &str = "stderr";
pub(super) const REPORT: &str = "report";
/// The judge makes this file to stop the program.
pub(super) const STOP: &str = "stop";
/// This file exists while the program has used no CPU time for [`IDLE_INTERVALS`].
pub(super) const IDLE: &str = "idle";

/// How often a running program is held against its limits.
const INTERVAL: Duration = Duration::from_millis(10);
const IDLE_INTERVALS: u32 = 200;

/// What the judge tells the supervisor to run.
#[derive(Deserialize, Serialize)]
pub(super) struct Order {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// Holds the files of the standard streams.
    pub folder: PathBuf,
    pub limits: Limits,
    pub streams: Streams,
}

/// Where the program's standard input and standard output lead.
#[derive(Deserialize, Serialize)]
pub(super) enum Streams {
    Files,
    OutputDiscarded,
    /// Both are pipes to the judge.
    Pipes,
}

/// Supervises one run, and leaves the report in its folder.
pub(super) fn main() -> Result<()> {
    let line = stdin().lines().next().context("no order")??;
    let order: Order = serde_json::from_str(&line)?;
    let report = supervise(&order).map_err(|error| format!("{error:#}"));
    fs::write(order.folder.join(REPORT), serde_json::to_vec(&report)?)?;
    Ok(())
}

fn supervise(order: &Order) -> Result<Run> {
    let child = order.start()?;
    let started = Instant::now();
    // Reading ends when the judge does.
    let lifeline = thread::spawn(|| io::copy(&mut stdin(), &mut io::sink()));

    let mut idleness =
        Idleness { file: order.folder.join(IDLE), cpu_time: Duration::ZERO, intervals: 0 };
    let (exit, usage) = system::wait(child, INTERVAL, |usage| {
        idleness.update(usage);
        lifeline.is_finished()
            || order.folder.join(STOP).exists()
            || started.elapsed() > order.limits.wall_time
            || order.exceeded(usage).is_some()
    })?;
    let status = match order.exceeded(usage) {
        Some(status) => status,
        None if exit.success() => Status::Success,
        None if started.elapsed() > order.limits.wall_time => Status::WallTimeExceeded,
        None => Status::Failed(exit.to_string()),
    };
    Ok(Run { status, code: exit.code(), usage, output: Vec::new(), errors: String::new() })
}

impl Order {
    fn start(&self) -> Result<Child> {
        let work = self.folder.join("work");
        fs::create_dir(&work)?;
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).env("TMPDIR", &work).current_dir(work);
        command.stdout(File::create(self.folder.join(OUTPUT))?);
        let input = || File::open(self.folder.join(INPUT));
        match self.streams {
            Streams::Files => command.stdin(input()?),
            Streams::OutputDiscarded => command.stdin(input()?).stdout(Stdio::null()),
            Streams::Pipes => command.stdin(stderr()).stdout(stdout()),
        };
        command.stderr(File::create(self.folder.join(ERRORS))?);
        system::prepare(&mut command, self.limits)?;
        command.spawn().with_context(|| format!("cannot run {}", self.executable.display()))
    }

    /// The limit that the program has passed, if there is one.
    fn exceeded(&self, usage: Usage) -> Option<Status> {
        let size = |name| fs::metadata(self.folder.join(name)).map_or(0, |file| file.len());
        if size(OUTPUT).max(size(ERRORS)) > self.limits.output_bytes {
            Some(Status::OutputExceeded)
        } else if usage.peak_kb > Some(self.limits.memory_kb) {
            Some(Status::MemoryExceeded)
        } else if usage.cpu_time > self.limits.cpu_time {
            Some(Status::CpuTimeExceeded)
        } else {
            None
        }
    }
}

/// Keeps the file [`IDLE`] up to date.
struct Idleness {
    file: PathBuf,
    cpu_time: Duration,
    /// For how long `cpu_time` has stood still.
    intervals: u32,
}

impl Idleness {
    fn update(&mut self, usage: Usage) {
        // Where no memory shows, a running program cannot be seen at all.
        let is_resting = usage.cpu_time == self.cpu_time && usage.peak_kb.is_some();
        let was_idle = self.intervals >= IDLE_INTERVALS;
        if was_idle && is_resting {
            let _ = fs::write(&self.file, "");
        } else if was_idle {
            let _ = fs::remove_file(&self.file);
        }
        self.cpu_time = usage.cpu_time;
        self.intervals = if is_resting { self.intervals + 1 } else { 0 };
    }
}
