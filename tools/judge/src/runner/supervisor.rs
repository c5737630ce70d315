//! The process between the judge and a program: a fresh copy of the judge's executable.
//!
//! Linux counts a parent's memory in its child's peak, so the parent must be small. And a process
//! apart can still stop the program after the judge is interrupted or killed.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, stderr, stdin};

use super::system;
use crate::prelude::*;

pub(super) const ARGUMENT: &str = "--supervise";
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

#[derive(Deserialize, Serialize)]
pub(super) struct Order {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// Holds the files of the standard streams.
    pub folder: PathBuf,
    pub limits: Limits,
    pub output: Output,
}

#[derive(Deserialize, PartialEq, Serialize)]
pub(crate) enum Output {
    Kept,
    /// So that the file system adds nothing to the time.
    Discarded,
    /// Both standard input and standard output are pipes to the judge.
    Conversation,
}

/// Supervises one run, and leaves the report in its folder.
pub(super) fn obey() -> Result<()> {
    let order: Order = serde_json::from_str(&stdin().lines().next().context("no order")??)?;
    let report = supervise(&order).map_err(|error| format!("{error:#}"));
    Ok(fs::write(order.folder.join(REPORT), serde_json::to_vec(&report)?)?)
}

fn supervise(order: &Order) -> Result<Run> {
    let child = order.start()?;
    let started = Instant::now();
    // Reading ends when the judge does.
    let lifeline = thread::spawn(|| io::copy(&mut stdin(), &mut io::sink()));

    let rest = Cell::default();
    let (exit, usage) = system::wait(child, INTERVAL, |usage| {
        order.note_idleness(&rest, usage);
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
        // It would hide a missing flush.
        command.env_remove("PYTHONUNBUFFERED");
        command.stdout(File::create(self.folder.join(OUTPUT))?);
        let input = || File::open(self.folder.join(INPUT));
        match self.output {
            Output::Kept => command.stdin(input()?),
            Output::Discarded => command.stdin(input()?).stdout(Stdio::null()),
            Output::Conversation => command.stdin(stderr()).stdout(stdout()),
        };
        command.stderr(File::create(self.folder.join(ERRORS))?);
        system::prepare(&mut command, self.limits)?;
        command.spawn().with_context(|| format!("cannot run {}", self.executable.display()))
    }

    /// `rest` holds the latest CPU time, and for how many intervals it has stood still.
    fn note_idleness(&self, rest: &Cell<(Duration, u32)>, usage: Usage) {
        let (cpu_time, intervals) = rest.get();
        // Where no memory shows, a running program cannot be seen at all.
        let is_resting = usage.cpu_time == cpu_time && usage.peak_kb.is_some();
        rest.set((usage.cpu_time, if is_resting { intervals + 1 } else { 0 }));
        if intervals >= IDLE_INTERVALS {
            let file = self.folder.join(IDLE);
            let _ = if is_resting { fs::write(file, "") } else { fs::remove_file(file) };
        }
    }

    fn exceeded(&self, usage: Usage) -> Option<Status> {
        let size = |name| fs::metadata(self.folder.join(name)).map_or(0, |file| file.len());
        if size(OUTPUT).max(size(ERRORS)) > self.limits.output_bytes {
            Some(Status::OutputExceeded)
        } else if usage.peak_kb > Some(self.limits.memory_kb) {
            Some(Status::MemoryExceeded)
        } else {
            (usage.cpu_time > self.limits.cpu_time).then_some(Status::CpuTimeExceeded)
        }
    }
}
