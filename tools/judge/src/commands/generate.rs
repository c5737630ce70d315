//! `cargo judge gen`

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use judge::catalogue::Catalogue;
use judge::referee::{Generated, Kind, Method, Referee};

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

#[derive(Args)]
pub struct Arguments {
    /// The problem, such as p2197
    id: String,
    /// The kind of input
    #[arg(long, value_parser = kind_parser(), default_value_t = Kind::Random)]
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
    /// Print the file's answer instead of its input
    #[arg(long)]
    answer: bool,
}

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let referee = Referee::start(catalogue, catalogue.find(&arguments.id)?)?;
    let files = referee.generate(arguments.kind, arguments.seed)?;
    if arguments.list {
        for Generated { name, input, answer } in &files {
            let source = match answer.as_ref().map(|answer| answer.method) {
                Some(Method::Search) => "search",
                Some(Method::Second) => "second method",
                None => "reference solution",
            };
            writeln!(stdout(), "{name:34} {:>9} bytes  answer by {source}", input.len())?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let name = arguments.name.as_deref();
    let file = files.iter().find(|file| name.is_none_or(|name| name == file.name));
    let name = file.map_or(name.unwrap_or_default(), |file| &file.name);
    let file =
        file.with_context(|| format!("this kind has no file `{name}`; --list names them"))?;
    let text = match &file.answer {
        _ if !arguments.answer => &file.input,
        Some(answer) => &answer.text,
        None => bail!("the referee does not reach `{name}`; pipe the input to the solution"),
    };
    stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
