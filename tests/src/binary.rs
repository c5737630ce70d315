//! Running a solution's executable.

use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::Assert;

/// Only there to turn a hang into a failure: no test measures speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The path of an executable that cargo has just built.
#[derive(Clone, Copy)]
pub struct Binary(pub &'static str);

impl Binary {
    pub fn run(self, input: impl Into<Vec<u8>>) -> Assert {
        Command::new(self.0).timeout(PATIENCE).write_stdin(input).assert()
    }
}
