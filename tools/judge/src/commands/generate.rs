//! `cargo judge gen`

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use judge::catalogue::Catalogue;
use judge::referee::{Generated, Kind};

#[derive(Args)]
pub struct Arguments {
    /// The problem, such as p2197
    id: String,
    /// The kind of input
    #[arg(long, value_enum, default_value_t = Kind::Random)]
    kind: Kind,
    /// The same seed gives the same bytes everywhere
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Which of the kind's files to print [default: the first]
    #[arg(long)]
    name: Option<String>,
    /// List the kind's files instead
    #[arg(long, conflicts_with_all = ["name", "answer"])]
    list: bool,
    /// Print the file's output, found by search, instead of its input
    #[arg(long)]
    answer: bool,
}

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let problem = catalogue.find(&arguments.id)?;
    let id = &problem.id;
    let referee = problem.referee().with_context(|| format!("{id} has no referee"))?;
    let files = referee.generate(arguments.kind, arguments.seed);
    if arguments.list {
        for Generated { name, input, expected } in &files {
            let source = if expected.is_some() { "search" } else { "reference solution" };
            writeln!(stdout(), "{name:34} {:>9} bytes  answer by {source}", input.len())?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let name = arguments.name.as_deref().unwrap_or(&files[0].name);
    let file = files.iter().find(|file| file.name == name);
    let file =
        file.with_context(|| format!("this kind has no file `{name}`; --list names them"))?;
    let text = match arguments.answer {
        true => file.expected.as_ref().with_context(|| {
            format!("the search does not reach `{name}`; pipe the input to `cargo run -p {id}`")
        })?,
        false => &file.input,
    };
    stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
