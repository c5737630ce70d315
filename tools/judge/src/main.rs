//! `cargo judge`. Exit status: 0 done or accepted, 1 rejected, 2 could not do what was asked.

mod commands;

use std::process::ExitCode;

use anyhow::Result;
use catalogue::Catalogue;
use clap::Parser;
use judge::runner::{self, cleanup::TemporaryFolder};

/// An offline judge for the problems of this workspace
#[derive(Parser)]
#[command(name = "cargo judge", bin_name = "cargo judge", version)]
enum Subcommand {
    /// List the problems
    List,
    /// Measure the solutions' time and memory, and a program of yours beside them
    Bench(commands::bench::BenchArguments),
    /// Print the one file to submit, in the language that the judge takes
    Bundle(commands::bundle::BundleArguments),
    /// Judge a program, and shrink the input that it fails
    Check(commands::check::CheckArguments),
    /// Print a generated input
    Gen(commands::generate::GenArguments),
    /// Start a crate and a data folder for a problem of your own
    New(commands::new::NewArguments),
    /// Compare a program with a brute force on random inputs, for any problem
    Stress(commands::stress::StressArguments),
    /// Rewrite the tables of problems and judges in the README and the docs
    Tables,
}

fn main() -> ExitCode {
    // The runner starts this executable again, to supervise each run.
    match runner::take_over() {
        Some(Ok(())) => return ExitCode::SUCCESS,
        Some(Err(_)) => return ExitCode::FAILURE,
        None => {}
    }
    match run(Subcommand::parse()) {
        Ok(status) => status,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(commands::COULD_NOT)
        }
    }
}

fn run(subcommand: Subcommand) -> Result<ExitCode> {
    let catalogue = match subcommand {
        Subcommand::Stress(_) => commands::stress::catalogue()?,
        _ => Catalogue::load()?,
    };
    let _temporary_folder = match subcommand {
        Subcommand::Bench(_)
        | Subcommand::Bundle(_)
        | Subcommand::Check(_)
        | Subcommand::Gen(_)
        | Subcommand::Stress(_) => Some(TemporaryFolder::create()?),
        _ => None,
    };
    match subcommand {
        Subcommand::List => commands::list::run(&catalogue),
        Subcommand::Bench(arguments) => commands::bench::run(&catalogue, &arguments),
        Subcommand::Bundle(arguments) => commands::bundle::run(&catalogue, &arguments),
        Subcommand::Check(arguments) => commands::check::run(&catalogue, &arguments),
        Subcommand::Gen(arguments) => commands::generate::run(&catalogue, &arguments),
        Subcommand::New(arguments) => commands::new::run(&catalogue, &arguments),
        Subcommand::Stress(arguments) => commands::stress::run(&catalogue, &arguments),
        Subcommand::Tables => commands::tables::run(&catalogue),
    }
}
