//! `cargo judge`. Exit status: 0 done or accepted, 1 rejected, 2 could not do what was asked.

mod commands;

use std::io::{self, ErrorKind};

use clap::Parser;
use judge::prelude::*;
use judge::runner::{self, janitor};

/// An offline judge for the problems of this workspace
#[derive(Parser)]
#[command(name = "cargo judge", bin_name = "cargo judge", version)]
enum Command {
    /// List the problems
    List,
    /// Measure the solutions' time and memory, and a program of yours beside them
    Bench(commands::bench::Arguments),
    /// Print the one file to submit, in the language that the judge takes
    Bundle(commands::bundle::Arguments),
    /// Judge a program, and shrink the input that it fails
    Check(commands::check::Arguments),
    /// Print a generated input
    Gen(commands::generate::Arguments),
    /// Start a crate and a data folder for a problem of your own
    New(commands::new::Arguments),
    /// Rewrite the tables of problems in the README and the docs
    Tables,
}

fn run(command: Command) -> Result<ExitCode> {
    let catalogue = Catalogue::load()?;
    let builds = matches!(command, Command::Bench(_) | Command::Bundle(_) | Command::Check(_));
    let _janitor = builds.then(janitor::hire).transpose()?;
    match command {
        Command::List => commands::list::run(&catalogue),
        Command::Bench(arguments) => commands::bench::run(&catalogue, &arguments),
        Command::Bundle(arguments) => commands::bundle::run(&catalogue, &arguments),
        Command::Check(arguments) => commands::check::run(&catalogue, &arguments),
        Command::Gen(arguments) => commands::generate::run(&catalogue, &arguments),
        Command::New(arguments) => commands::new::run(&catalogue, &arguments),
        Command::Tables => commands::tables::run(&catalogue),
    }
}

fn main() -> ExitCode {
    if let Some(result) = runner::take_over() {
        return ExitCode::from(u8::from(result.is_err()));
    }
    run(Command::parse()).unwrap_or_else(|error| {
        if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}
