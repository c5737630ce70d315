//! `launch PACKAGE BINARY ARGUMENT...` stands behind `cargo judge`, `cargo game` and `cargo book`.
//!
//! `cargo run --quiet` is silent through a long build, and plain `cargo run` talks even when there
//! is nothing to build. This shows a build only when there is one.

use std::env;
use std::io::{self, BufRead, BufReader};
use std::process::{Command, ExitCode, Stdio};

fn main() -> ExitCode {
    launch().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn launch() -> io::Result<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let (Some(package), Some(binary)) = (arguments.next(), arguments.next()) else {
        return Err(io::Error::other("usage: launch PACKAGE BINARY ARGUMENT..."));
    };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--color=never", "--package"]).arg(package);
    let mut build = cargo.stderr(Stdio::piped()).spawn()?;
    for line in BufReader::new(build.stderr.take().expect("stderr is piped")).lines() {
        let line = line?;
        if !matches!(line.split_whitespace().next(), Some("Finished" | "Blocking")) {
            eprintln!("{line}");
        }
    }
    if !build.wait()?.success() {
        return Err(io::Error::other("the tool does not build"));
    }
    run(Command::new(env::current_exe()?.with_file_name(binary)).args(arguments))
}

/// The tool takes this process's place, so that signals reach it.
#[cfg(unix)]
fn run(tool: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(tool))
}

#[cfg(not(unix))]
fn run(tool: &mut Command) -> io::Result<ExitCode> {
    std::process::exit(tool.status()?.code().unwrap_or(2))
}
