//! Running a program on one input, under limits. It is no sandbox.
//!
//! Each run goes through a small process of its own, the [`supervisor`].

mod conversation;
pub mod janitor;
pub mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::env;
use std::ffi::OsString;
use std::fmt;
use std::fs::{self, File};
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use crate::program::Program;
pub use conversation::{Conversation, Side};
use supervisor::{ERRORS, INPUT, OUTPUT, Order, Output, REPORT, Report};
pub use system::stack_ceiling_kb;

const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

/// How much of a program's standard error is kept.
const ERROR_BYTES: u64 = 64 << 10;

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Limits {
    pub cpu_time: Duration,
    /// Stops a program that waits, and so uses no CPU time.
    pub wall_time: Duration,
    pub memory_kb: u64,
    pub stack_kb: u64,
    /// For standard output and standard error, each.
    pub output_bytes: u64,
}

impl Limits {
    /// The stack may fill the memory, and the wall clock leaves room for a busy machine.
    pub fn new(cpu_time: Duration, memory_kb: u64) -> Self {
        let wall_time = cpu_time * 10 + Duration::from_secs(2);
        Self { cpu_time, wall_time, memory_kb, stack_kb: memory_kb, output_bytes: 64 << 20 }
    }
}

/// How a run ended.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub enum Status {
    /// With exit status 0, inside every limit.
    Success,
    /// With the exit status or signal described.
    Failed(String),
    CpuTimeExceeded,
    WallTimeExceeded,
    MemoryExceeded,
    OutputExceeded,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Success => "ended well",
            Self::Failed(exit) => exit,
            Self::CpuTimeExceeded => "used too much CPU time",
            Self::WallTimeExceeded => "waited or slept for too long",
            Self::MemoryExceeded => "used too much memory",
            Self::OutputExceeded => "printed too much",
        })
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Usage {
    /// User and system time together, to the microsecond. On Windows, the time that passed.
    pub cpu_time: Duration,
    /// The peak of resident memory. Not measured on Windows.
    pub peak_kb: Option<u64>,
}

impl Usage {
    pub fn milliseconds(self) -> f64 {
        self.cpu_time.as_secs_f64() * 1000.0
    }

    /// The greater time and the greater memory.
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            peak_kb: self.peak_kb.max(other.peak_kb),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub status: Status,
    /// The exit status, unless a signal ended it.
    pub code: Option<i32>,
    pub usage: Usage,
    pub output: Vec<u8>,
    /// The start of standard error.
    pub errors: String,
}

/// A program, with more arguments after its own.
pub struct Job<'a> {
    pub program: &'a Program,
    pub arguments: &'a [OsString],
    pub limits: Limits,
}

/// What a program reads and writes in a conversation.
type Pipes = Option<(PipeReader, PipeWriter)>;

#[derive(Clone, Debug)]
pub struct Runner {
    judge: PathBuf,
}

impl Runner {
    /// For use inside the `judge` executable, which is its own supervisor.
    pub fn new() -> Result<Self> {
        Ok(Self::through(env::current_exe().context("cannot find the judge's executable")?))
    }

    /// For use elsewhere. A test passes `env!("CARGO_BIN_EXE_judge")`.
    pub fn through(judge: impl Into<PathBuf>) -> Self {
        Self { judge: judge.into() }
    }

    /// Runs `program` in an empty folder, with files for its standard streams.
    pub fn run(&self, program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_job(&Job { program, arguments: &[], limits }, input)
    }

    /// The same, but throws the output away, so that the file system adds nothing to the time.
    pub fn time(&self, program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_with(&Job { program, arguments: &[], limits }, input, Output::Discarded)
    }

    pub(crate) fn run_job(&self, job: &Job, input: &[u8]) -> Result<Run> {
        self.run_with(job, input, Output::Kept)
    }

    fn run_with(&self, job: &Job, input: &[u8], output: Output) -> Result<Run> {
        let scratch = tempfile::tempdir()?;
        let folder = scratch.path();
        fs::write(folder.join(INPUT), input).context("cannot write the input")?;
        self.run_in(folder, job, output, None)
    }

    fn run_in(&self, folder: &Path, job: &Job, output: Output, pipes: Pipes) -> Result<Run> {
        let Job { program, arguments, limits } = *job;
        let order = Order {
            executable: program.path.clone(),
            arguments: [&program.arguments, arguments].concat(),
            folder: folder.into(),
            limits,
            output,
        };
        let Report { status, code, usage } = self.supervise(&order, program, pipes)?;
        let output = read_start(&folder.join(OUTPUT), limits.output_bytes)?;
        let errors = read_start(&folder.join(ERRORS), ERROR_BYTES)?;
        Ok(Run { status, code, usage, output, errors: String::from_utf8_lossy(&errors).into() })
    }

    fn supervise(&self, order: &Order, program: &Program, pipes: Pipes) -> Result<Report> {
        let mut command = Command::new(&self.judge);
        command.arg(supervisor::ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::null());
        if let Some((input, output)) = pipes {
            // Standard input is taken, so the program's input travels as standard error.
            command.stderr(input).stdout(output);
        }
        command.envs(self.library_path().map(|folders| (LIBRARY_PATH, folders)));
        command.envs(program.environment.iter().copied());
        system::start_own_group(&mut command);
        let mut child = command.spawn().context("cannot start the supervisor")?;
        // Held open to the end of the run: its closing tells the supervisor that the judge is gone.
        let mut lifeline = child.stdin.take().expect("stdin is piped");
        let line = serde_json::to_string(order)? + "\n";
        lifeline.write_all(line.as_bytes()).map_err(|_| anyhow!("the supervisor did not start"))?;
        child.wait()?;
        let reply = fs::read(order.folder.join(REPORT)).unwrap_or_default();
        let report: Result<Report, String> =
            serde_json::from_slice(&reply).context("the supervisor ended without a report")?;
        report.map_err(anyhow::Error::msg)
    }

    /// The user's library path, less the folders that `cargo run` adds. Searching those would
    /// count as the program's time.
    fn library_path(&self) -> Option<OsString> {
        let (folders, build) = (env::var_os(LIBRARY_PATH)?, self.judge.parent()?);
        let is_cargos = |folder: &PathBuf| {
            folder.starts_with(build) || folder.iter().any(|part| part == "toolchains")
        };
        env::join_paths(env::split_paths(&folders).filter(|folder| !is_cargos(folder))).ok()
    }
}

fn read_start(path: &Path, length: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
