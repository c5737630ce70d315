//! The command line. Each command parses its arguments, calls the library, and prints.

pub mod bench;
pub mod bundle;
pub mod check;
pub mod generate;
pub mod list;
pub mod new;
pub mod stress;
pub mod tables;

use std::io::{self, ErrorKind, Write};

use anyhow::Result;
use catalogue::{Catalogue, Problem};

/// The exit status when what was asked could not be done.
pub const COULD_NOT: u8 = 2;

/// Writes to standard output. A closed pipe is no error, and must not change the exit status.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn warn(warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        eprintln!("warning: {warning}");
    }
}

/// The problem that the user has named, after any warnings about its manifest.
fn find_problem<'a>(catalogue: &'a Catalogue, id: &str) -> Result<&'a Problem> {
    let problem = catalogue.find(id)?;
    warn(problem.warnings());
    Ok(problem)
}

/// Every problem that can be read, after any warnings about the manifests.
fn all_problems(catalogue: &Catalogue) -> Vec<&Problem> {
    warn(catalogue.warnings());
    catalogue.problems.iter().collect()
}
