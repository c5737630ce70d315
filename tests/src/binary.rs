//! Finding and running a solution's executable.

use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Result, bail};
use assert_cmd::Command;
use predicates::Predicate;

use crate::report::excerpt;

/// Only there to turn a hang into a failure: no test measures speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The path of an executable that cargo has just built.
#[derive(Clone, Copy)]
pub struct Binary(pub &'static str);

impl Binary {
    pub fn run(self, input: &str) -> Result<Run> {
        let mut command = Command::new(self.0);
        // Cargo's library path is not needed, and searching it slows every start.
        command.env_remove("LD_LIBRARY_PATH");
        let run = command.timeout(PATIENCE).write_stdin(input).output()?;
        Ok(Run {
            status: run.status,
            output: String::from_utf8_lossy(&run.stdout).into_owned(),
            errors: String::from_utf8_lossy(&run.stderr).into_owned(),
        })
    }
}

/// How a program ended, and what it printed.
pub struct Run {
    pub status: ExitStatus,
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn expect(
        &self,
        status: i32,
        output: impl Predicate<str>,
        errors: impl Predicate<str>,
    ) -> Result<()> {
        let complaint = if self.status.code() != Some(status) {
            format!("expected exit status {status}, found {}", self.status)
        } else if !output.eval(&self.output) {
            format!("the output should satisfy {output}")
        } else if !errors.eval(&self.errors) {
            format!("standard error should satisfy {errors}")
        } else {
            return Ok(());
        };
        let output = excerpt("Output", &self.output);
        bail!("{complaint}{output}{}", excerpt("Standard error", &self.errors))
    }
}

/// Sets the stack of the programs that this process starts, as far as the system allows.
pub fn give_stack(#[cfg_attr(not(unix), expect(unused_variables))] kilobytes: u64) {
    #[cfg(unix)]
    if let Ok((_, ceiling)) = rlimit::Resource::STACK.get() {
        let _ = rlimit::Resource::STACK.set(ceiling.min(kilobytes << 10), ceiling);
    }
}

/// Where the executable of `env!("CARGO_BIN_EXE_...")` is today. That path is fixed when a test is
/// compiled, and cargo does not compile the test again after the checkout is copied or moved.
pub fn relocated(built: &'static str) -> &'static str {
    let beside_this_test = || {
        let (test, built) = (std::env::current_exe().ok()?, Path::new(built));
        // A test is `PROFILE/deps/NAME`, and a binary is `PROFILE/NAME`.
        let profile = test.parent()?.parent()?;
        let path = profile.join(built.file_name()?);
        let is_cargos = built.parent()?.file_name() == profile.file_name() && path.is_file();
        path.into_os_string().into_string().ok().filter(|_| is_cargos)
    };
    beside_this_test().map_or(built, |path| path.leak())
}
