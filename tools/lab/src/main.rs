//! `cargo game`. Exit status: 0 done, 2 could not do what was asked.

mod commands;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use commands::{explain, list, play, table};
use lab::lab::find;
use lab::prelude::*;

/// A lab for the games behind the problems of this workspace
#[derive(Parser)]
#[command(name = "cargo game", bin_name = "cargo game", version)]
enum Command {
    /// List the games, with their rules and an example position
    List,
    /// Say who wins a position, why, and how
    Explain {
        /// A game's name, or a problem's id
        game: String,
        #[command(flatten)]
        request: Request,
        /// Print one JSON object
        #[arg(long, help_heading = "Output")]
        json: bool,
    },
    /// Tabulate Grundy values or lost positions
    Table {
        /// A game's name, or a problem's id
        #[arg(id = "name", value_name = "GAME")]
        game: String,
        #[command(flatten)]
        request: TableRequest,
        /// Print one JSON object
        #[arg(long, help_heading = "Output")]
        json: bool,
        /// Draw the table into this file, in place of printing it as text
        #[arg(long, value_name = "FILE", help_heading = "Output")]
        svg: Option<PathBuf>,
        /// Replace FILE even if it is not a picture that this command drew
        #[arg(long, requires = "svg", help_heading = "Output")]
        force: bool,
    },
    /// Play a position against perfect play
    Play {
        /// A game's name, or a problem's id
        game: String,
        #[command(flatten)]
        request: Request,
        /// Let the computer move first
        #[arg(long, help_heading = "Play")]
        second: bool,
    },
}

fn run(command: Command) -> Result<()> {
    // This stream drops colours unless it is a terminal.
    let out = &mut anstream::stdout();
    match command {
        Command::List => list::run(out),
        Command::Explain { game, request, json } => explain::run(out, find(&game)?, request, json),
        Command::Table { game, request, json, svg, force } => {
            table::run(out, find(&game)?, request, json, svg.as_deref(), force)
        }
        Command::Play { game, request, second } => play::run(out, find(&game)?, request, second),
    }
}

fn main() -> ExitCode {
    let Err(error) = run(Command::parse()) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::from(2)
}
