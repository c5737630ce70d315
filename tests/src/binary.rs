//! Running a solution's executable.

use std::io::Write;
use std::process::{self, Output, Stdio};
use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use wait_timeout::ChildExt;

/// Only there to turn a hang into a failure: no test measures speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The path of an executable that cargo has just built.
#[derive(Clone, Copy)]
pub struct Binary(pub &'static str);

impl Binary {
    pub fn run(self, input: impl Into<Vec<u8>>) -> Assert {
        Command::new(self.0).timeout(PATIENCE).write_stdin(input).assert()
    }

    /// For thousands of runs. A short input and its answer fit in the pipes, which saves the three
    /// threads that `run` starts.
    pub fn output(self, input: &str) -> Output {
        if input.len() > 200 {
            return self.run(input).get_output().clone();
        }
        let mut command = process::Command::new(self.0);
        // Cargo's library path is not needed, and searching it slows every start.
        command.env_remove("LD_LIBRARY_PATH");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("the binary starts");
        // A binary that ends without reading is judged by its output.
        let _ = child.stdin.take().expect("stdin is piped").write_all(input.as_bytes());
        if child.wait_timeout(PATIENCE).expect("the binary can be awaited").is_none() {
            child.kill().expect("the binary can be stopped");
        }
        child.wait_with_output().expect("the binary ends")
    }
}
