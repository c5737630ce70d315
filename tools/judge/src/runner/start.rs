//! The judge's side of a run: it starts a supervisor, and reads what that leaves behind.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Error, Result};

use super::limits::Limits;
use super::run::Run;
use super::supervisor::{self, ERRORS, INPUT, OUTPUT, Order, REPORT, Streams};
use super::system;
use crate::program::Program;

const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
/// A program gets only these of the user's variables, and [`LIBRARY_PATH`]. They say where this
/// machine keeps things, and all but the first are for Windows.
const MACHINE_VARIABLES: [&str; 4] = ["PATH", "SystemRoot", "TEMP", "TMP"];

/// How much of a program's standard error is kept.
const ERROR_BYTES: u64 = 64 << 10;

/// A program, and the limits under which to run it.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub program: &'a Program,
    pub limits: Limits,
}

/// What a program reads and writes in a conversation.
pub(super) struct PipeEnds {
    pub input: PipeReader,
    pub output: PipeWriter,
}

/// Runs programs, each in an empty folder. Several threads may use it at once.
#[derive(Clone, Debug)]
pub struct Runner {
    /// The `judge` executable, which is also the supervisor.
    judge: PathBuf,
}

impl Runner {
    /// For use inside the `judge` executable.
    pub fn new() -> Result<Self> {
        let judge = env::current_exe().context("cannot find the judge's executable")?;
        Ok(Self { judge })
    }

    /// For use elsewhere. A test passes `env!("CARGO_BIN_EXE_judge")`.
    pub fn through(judge: impl Into<PathBuf>) -> Self {
        Self { judge: judge.into() }
    }

    /// Runs `program` with files for its standard streams.
    pub fn run(&self, program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_on_file(Job { program, limits }, input, Streams::Files)
    }

    /// The same, but the output is thrown away, so that the file system adds nothing to the time.
    pub fn time(&self, program: &Program, input: &[u8], limits: Limits) -> Result<Run> {
        self.run_on_file(Job { program, limits }, input, Streams::OutputDiscarded)
    }

    fn run_on_file(&self, job: Job, input: &[u8], streams: Streams) -> Result<Run> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(INPUT), input).context("cannot write the input")?;
        supervise(self.supervisor(job.program), folder.path(), job, streams)
    }

    pub(super) fn run_on_pipes(&self, job: Job, folder: &Path, pipes: PipeEnds) -> Result<Run> {
        let mut supervisor = self.supervisor(job.program);
        // Standard input carries the order, so the program's input travels as standard error.
        supervisor.stderr(pipes.input).stdout(pipes.output);
        supervise(supervisor, folder, job, Streams::Pipes)
    }

    /// The program inherits the supervisor's environment.
    fn supervisor(&self, program: &Program) -> Command {
        let mut command = Command::new(&self.judge);
        command.arg(supervisor::ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::null());
        command.env_clear().env("LANG", "C.UTF-8");
        for name in MACHINE_VARIABLES.iter().chain(program.inherits) {
            if let Some(value) = env::var_os(name) {
                command.env(name, value);
            }
        }
        command.envs(program.environment.iter().copied());
        if let Some(folders) = self.library_path() {
            command.env(LIBRARY_PATH, folders);
        }
        system::start_own_group(&mut command);
        command
    }

    /// The user's library path, less the folders that `cargo run` adds. Searching those would
    /// count as the program's time.
    fn library_path(&self) -> Option<OsString> {
        let folders = env::var_os(LIBRARY_PATH)?;
        let build_folder = self.judge.parent()?;
        let is_cargos = |folder: &PathBuf| {
            folder.starts_with(build_folder) || folder.iter().any(|part| part == "toolchains")
        };
        env::join_paths(env::split_paths(&folders).filter(|folder| !is_cargos(folder))).ok()
    }
}

fn supervise(mut supervisor: Command, folder: &Path, job: Job, streams: Streams) -> Result<Run> {
    let order = Order {
        executable: job.program.path.clone(),
        arguments: job.program.arguments.clone(),
        folder: folder.to_owned(),
        limits: job.limits,
        streams,
    };
    let mut child = supervisor.spawn().context("cannot start the supervisor")?;
    // Held open to the end of the run: its closing tells the supervisor that the judge is gone.
    let mut lifeline = child.stdin.take().expect("stdin is piped");
    let line = serde_json::to_string(&order)? + "\n";
    lifeline.write_all(line.as_bytes()).context("the supervisor did not start")?;
    child.wait()?;

    let report = fs::read(folder.join(REPORT)).context("the supervisor gave no report")?;
    let report: Result<Run, String> = serde_json::from_slice(&report)?;
    let mut run = report.map_err(Error::msg)?;
    run.output = read_start(&folder.join(OUTPUT), job.limits.output_bytes)?;
    let errors = read_start(&folder.join(ERRORS), ERROR_BYTES)?;
    run.errors = String::from_utf8_lossy(&errors).into_owned();
    Ok(run)
}

fn read_start(path: &Path, length: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
