//! `cargo judge gen`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use catalogue::{Catalogue, Problem};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use judge::export::{Export, SetFolder, TestSet};
use judge::referee::{Generated, Judging, Kind, Method, Referee};
use judge::runner::Runner;

use super::{find_problem, print, warn};

const KINDS: [(Kind, &str); 6] = [
    (Kind::Small, "Every small position, from the smallest"),
    (Kind::Random, "Random positions that the search reaches, about half of them lost"),
    (Kind::Boundary, "The ends of the statement's ranges"),
    (Kind::Attack, "Inputs named for the shape that exposes a mistake"),
    (Kind::Large, "The largest legal inputs, with lost positions and near misses"),
    (Kind::Heavy, "The benchmark's one file, which may hold more cases than the statement allows"),
];

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let values = KINDS.map(|(kind, help)| PossibleValue::new(kind.name()).help(help));
    PossibleValuesParser::new(values).try_map(|name| {
        KINDS.into_iter().map(|(kind, _)| kind).find(|kind| kind.name() == name).ok_or("no kind")
    })
}

#[derive(clap::Args)]
pub struct GenArguments {
    /// The problem, such as p2197
    id: String,
    /// The kind of input [default: random]. With --out, write every file of this kind
    #[arg(long, value_parser = kind_parser())]
    kind: Option<Kind>,
    /// The same seed gives the same bytes everywhere
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Which of the kind's files to print [default: the first]
    #[arg(long)]
    name: Option<String>,
    /// List the kind's files instead
    #[arg(long, conflicts_with_all = ["name", "answer"])]
    list: bool,
    /// Print the file's answer instead of its input
    #[arg(long)]
    answer: bool,
    /// Write a test set into this folder instead: 1.in, 1.out, 2.in and so on
    #[arg(long, value_name = "DIR", conflicts_with_all = ["name", "list", "answer"])]
    out: Option<PathBuf>,
    /// How many files the test set has, from 4 to 200
    #[arg(long, default_value_t = 20, requires = "out", conflicts_with = "kind")]
    #[arg(value_parser = clap::value_parser!(u8).range(4..=200))]
    count: u8,
    /// Replace files in that folder even if this command did not write them
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(catalogue: &Catalogue, arguments: &GenArguments) -> Result<ExitCode> {
    let problem = find_problem(catalogue, &arguments.id)?;
    let referee = Referee::start(catalogue, problem)?;
    if let Some(folder) = &arguments.out {
        write_set(catalogue, problem, &referee, folder, arguments)?;
        return Ok(ExitCode::SUCCESS);
    }
    let files = referee.generate(arguments.kind.unwrap_or(Kind::Random), arguments.seed)?;
    if arguments.list {
        list(&files)?;
    } else {
        print_one(&files, arguments)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn list(files: &[Generated]) -> Result<()> {
    for Generated { name, input, answer } in files {
        let source = match answer.as_ref().map(|answer| answer.method) {
            Some(Method::Search) => "search",
            Some(Method::Second) => "second method",
            None => "reference solution",
        };
        print(&format!("{name:34} {:>9} bytes  answer by {source}\n", input.len()))?;
    }
    Ok(())
}

fn print_one(files: &[Generated], arguments: &GenArguments) -> Result<()> {
    let file = match &arguments.name {
        Some(name) => files
            .iter()
            .find(|file| file.name == *name)
            .with_context(|| format!("this kind has no file `{name}`; --list names them"))?,
        None => files.first().context("this kind has no files")?,
    };
    if !arguments.answer {
        return print(&file.input);
    }
    match &file.answer {
        Some(answer) => print(&answer.text),
        None => bail!("the referee does not reach `{}`; pipe the input to the solution", file.name),
    }
}

fn write_set(
    catalogue: &Catalogue,
    problem: &Problem,
    referee: &Referee,
    folder: &Path,
    arguments: &GenArguments,
) -> Result<()> {
    let set = match arguments.kind {
        Some(kind) => TestSet::of_kind(referee, kind, arguments.seed)?,
        None => {
            let export = Export { catalogue, runner: &Runner::new()?, problem, referee };
            export.scored_set(arguments.count.into(), arguments.seed)?
        }
    };
    let mut set_folder = SetFolder::new(catalogue, folder);
    set_folder.force = arguments.force;
    warn(set_folder.write(&set.cases)?);
    warn(set.warnings);
    if referee.about.judging != Judging::OneAnswer {
        let id = &problem.id;
        eprintln!("note: comparing output with these answers is not enough to judge {id}");
    }
    print(&format!("Wrote {} cases to {}\n", set.cases.len(), folder.display()))
}
