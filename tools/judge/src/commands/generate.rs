//! `cargo judge gen`

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use judge::check::Stage;
use judge::prelude::*;
use judge::referee::{Generated, Judging, Kind, Method};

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
    /// The kind of input [default: random, or with --out every legal kind]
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
    /// Write a test set into this new or empty folder instead: 1.in, 1.out, 2.in and so on
    #[arg(long, value_name = "DIR", conflicts_with_all = ["name", "list", "answer"])]
    out: Option<PathBuf>,
}

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let problem = catalogue.find(&arguments.id)?;
    let referee = Referee::start(catalogue, problem)?;
    if let Some(folder) = &arguments.out {
        return write_set(problem, &referee, folder, arguments);
    }
    let files = referee.generate(arguments.kind.unwrap_or(Kind::Random), arguments.seed)?;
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

fn write_set(
    problem: &Problem,
    referee: &Referee,
    folder: &Path,
    arguments: &Arguments,
) -> Result<ExitCode> {
    let (place, mut cases) = (folder.display(), Vec::new());
    if arguments.kind.is_none() {
        cases = Case::all_stored(problem, Some(referee))?;
    }
    for kind in arguments.kind.map_or(Kind::LEGAL.into(), |kind| vec![kind]) {
        cases.extend(Stage::of_kind(referee, kind, arguments.seed)?.cases);
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {place}"))?;
    ensure!(fs::read_dir(folder)?.next().is_none(), "{place} is not empty");
    for (Case { input, answer, .. }, number) in cases.iter().zip(1..) {
        fs::write(folder.join(format!("{number}.in")), input)?;
        fs::write(folder.join(format!("{number}.out")), answer)?;
    }
    if referee.about.judging != Judging::OneAnswer {
        eprintln!(
            "note: comparing output with these answers is not enough to judge {}",
            problem.id
        );
    }
    writeln!(stdout(), "Wrote {} cases to {place}", cases.len())?;
    Ok(ExitCode::SUCCESS)
}
