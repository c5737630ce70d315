//! `cargo game`: it parses the command line, calls the library, and prints.
//!
//! Exit status: 0 done, 2 could not do what was asked.

mod explain;
mod failure;
mod list;
mod lookup;
mod options;
mod play;
mod style;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::explain::ExplainCommand;
use crate::failure::Failure;
use crate::play::PlayCommand;
use crate::table::TableCommand;

/// A lab for the games behind the problems of this workspace
#[derive(Parser)]
#[command(name = "cargo game", bin_name = "cargo game", version)]
enum Command {
    /// List the games, with their rules and an example position
    List,
    /// Say who wins a position, why, and how
    Explain(ExplainCommand),
    /// Tabulate Grundy values or lost positions
    Table(TableCommand),
    /// Play a position against perfect play
    Play(PlayCommand),
}

fn main() -> ExitCode {
    // This stream drops colours unless it is a terminal.
    let out = &mut anstream::stdout();
    let result = match Command::parse() {
        Command::List => list::run(out),
        Command::Explain(command) => command.run(out),
        Command::Table(command) => command.run(out),
        Command::Play(command) => command.run(out),
    };
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Error(error)) => {
            // `eprintln!` would panic if this pipe is closed too.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(2)
        }
    }
}
