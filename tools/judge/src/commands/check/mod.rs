//! `cargo judge check`

mod examine;
mod failure;
mod helpers;
mod hints;
mod report;
mod table;

use std::io::ErrorKind;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use examine::{Entry, Finding, examine};
use judge::prelude::*;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem, as `cargo judge list` names it
    #[arg(required_unless_present = "all")]
    id: Option<String>,
    /// Source files, executables, or folders of source files [default: the workspace's solution]
    #[arg(value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// Check the workspace's solution of every problem
    #[arg(long, conflicts_with_all = ["id", "data", "case"])]
    all: bool,
    /// Also run the cases in this folder or zip file, such as pairs of NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    data: Vec<PathBuf>,
    /// Run only this NAME.in, and do not shrink it
    #[arg(long, value_name = "FILE", conflicts_with = "data")]
    case: Option<PathBuf>,
    /// The seed of the generated inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many seeds the generator gets, counting up from --seed
    #[arg(long, value_name = "COUNT", default_value_t = 300)]
    seeds: u32,
    /// Print the verdicts as JSON
    #[arg(long)]
    json: bool,
    /// Multiply the time limit, for a slow language or machine
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = parse_factor)]
    time_factor: f64,
    /// Multiply the memory limit
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = parse_factor)]
    memory_factor: f64,
    /// The language standard, such as c++17 [default: the judge's own, or another that builds]
    #[arg(long = "std", value_name = "STANDARD", value_parser = parse_standard, requires = "programs")]
    standard: Option<String>,
    /// Run every generated file, however long that takes
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    helpers: helpers::Files,
}

fn parse_factor(text: &str) -> Result<f64, &'static str> {
    let factor = text.parse().ok().filter(|factor| (0.01..=1000.0).contains(factor));
    factor.ok_or("expected a number from 0.01 to 1000")
}

fn parse_standard(text: &str) -> Result<String, &'static str> {
    let known =
        Regex::new(r"^((c|gnu)(89|99|11|17|23|\+\+(98|03|1[147]|2[036]))|20(15|18|21|24))$");
    let text = Some(text.to_lowercase()).filter(|text| known.is_ok_and(|own| own.is_match(text)));
    text.ok_or("expected a standard such as c99 or c++17, or a Rust edition such as 2021")
}

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let Some(id) = &arguments.id else { return table::of_solutions(catalogue, arguments) };
    let (problem, programs) = (catalogue.find(id)?, &arguments.programs);
    let file = programs.first().map(PathBuf::as_path);
    if programs.len() > 1 || file.is_some_and(Path::is_dir) || arguments.json {
        return table::of_programs(catalogue, problem, arguments);
    }
    let entry = Entry { problem, file, built: None, number: None };
    let finding = examine(catalogue, &entry, &mut None, arguments)?;
    print(&format!("{}\n{}", finding.verdict, finding.report()))?;
    Ok(ExitCode::from(u8::from(finding.verdict != Verdict::Accepted)))
}

/// Drawn on standard error, only if that is a terminal, until it is dropped.
fn progress_bar(id: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {msg:9} [{bar:30}] {pos}/{len} {elapsed}");
    let style = style.expect("a valid template").progress_chars("=> ");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let bar = bar.with_prefix(id.to_owned()).with_message("compiling");
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

/// A closed pipe is no error, and must not change the exit status.
fn print(text: &str) -> Result<()> {
    match stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
