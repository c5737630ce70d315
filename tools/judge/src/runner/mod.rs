//! Running a program on one input, under limits. It is no sandbox.
//!
//! Each run goes through a small process of its own, the [`supervisor`].

mod conversation;
pub mod janitor;
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::env;
use std::fs::File;
use std::io::{PipeReader, PipeWriter, Read};

use anyhow::Error;

use crate::prelude::*;
pub use conversation::{Conversation, Side};
pub(crate) use supervisor::Output;
use supervisor::{ERRORS, INPUT, OUTPUT, Order, REPORT};
pub use system::stack_ceiling_kb;

/// Supervises a run or clears up, if this process was started for that. `main` calls it first.
pub fn take_over() -> Option<Result<()>> {
    match env::args_os().nth(1)?.to_str()? {
        supervisor::ARGUMENT => Some(supervisor::obey()),
        janitor::ARGUMENT => Some(janitor::clear_up(env::args_os().nth(2)?.as_ref())),
        _ => None,
    }
}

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
    /// For a helper, which is only stopped if it runs away.
    pub const AMPLE: Self = Self::new(Duration::from_secs(10), 2 << 20);

    /// The stack may fill the memory, and the wall clock leaves room for a busy machine.
    pub const fn new(cpu_time: Duration, memory_kb: u64) -> Self {
        let wall_time = cpu_time.saturating_mul(10).saturating_add(Duration::from_secs(2));
        Self { cpu_time, wall_time, memory_kb, stack_kb: memory_kb, output_bytes: 64 << 20 }
    }
}

/// How a run ended.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize, strum::Display)]
pub enum Status {
    /// With exit status 0, inside every limit.
    Success,
    /// With the exit status or signal described.
    #[strum(to_string = "{0}")]
    Failed(String),
    #[strum(to_string = "used too much CPU time")]
    CpuTimeExceeded,
    #[strum(to_string = "waited or slept for too long")]
    WallTimeExceeded,
    #[strum(to_string = "used too much memory")]
    MemoryExceeded,
    #[strum(to_string = "printed too much")]
    OutputExceeded,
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

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Run {
    pub status: Status,
    /// The exit status, unless a signal ended it.
    pub code: Option<i32>,
    pub usage: Usage,
    pub output: Vec<u8>,
    /// The start of standard error.
    pub errors: String,
}

pub type Job<'a> = (&'a Program, Limits);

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
        self.run_with(program, input, limits, Output::Kept)
    }

    pub(crate) fn run_with(
        &self,
        program: &Program,
        input: &[u8],
        limits: Limits,
        output: Output,
    ) -> Result<Run> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(INPUT), input).context("cannot write the input")?;
        self.run_in(folder.path(), (program, limits), output, None)
    }

    fn run_in(&self, folder: &Path, job: Job, output: Output, pipes: Pipes) -> Result<Run> {
        let (Program { path, arguments, environment, .. }, limits) = job;
        let (executable, arguments) = (path.clone(), arguments.clone());
        let order = Order { executable, arguments, folder: folder.into(), limits, output };
        let mut command = Command::new(&self.judge);
        command.arg(supervisor::ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::null());
        if let Some((input, output)) = pipes {
            // Standard input is taken, so the program's input travels as standard error.
            command.stderr(input).stdout(output);
        }
        command.envs(self.library_path().map(|folders| (LIBRARY_PATH, folders)));
        system::start_own_group(command.envs(environment.iter().copied()));
        let mut child = command.spawn().context("cannot start the supervisor")?;
        // Held open to the end of the run: its closing tells the supervisor that the judge is gone.
        let mut lifeline = child.stdin.take().expect("stdin is piped");
        let line = serde_json::to_string(&order)? + "\n";
        lifeline.write_all(line.as_bytes()).map_err(|_| anyhow!("the supervisor did not start"))?;
        child.wait()?;
        let report = fs::read(folder.join(REPORT)).context("the supervisor gave no report")?;
        let run = serde_json::from_slice::<Result<Run, String>>(&report)?.map_err(Error::msg)?;
        let output = read_start(&folder.join(OUTPUT), limits.output_bytes)?;
        let errors = read_start(&folder.join(ERRORS), ERROR_BYTES)?;
        Ok(Run { output, errors: String::from_utf8_lossy(&errors).into(), ..run })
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
