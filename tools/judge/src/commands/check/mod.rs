//! `cargo judge check`

mod failure;
mod helpers;
mod report;
mod table;

use std::io::{ErrorKind, Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use judge::catalogue::{Catalogue, Problem};
use judge::check::{
    Case, Examiner, Helpers, Marker, Outcome, Progress, Shrunk, Stage, Verdict, check, shrink,
    stress,
};
use judge::program::{CompileError, Program, build_solutions, compile};
use judge::referee::Referee;
use judging::StoredFiles;

const SHRINKING_TIME: Duration = Duration::from_secs(5);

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
    /// Also run this folder's pairs of NAME.in and NAME.out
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

/// One program to check.
struct Entry<'a> {
    problem: &'a Problem,
    /// `None` for the workspace's solution.
    file: Option<&'a Path>,
    /// The workspace's solution, if that is built already.
    built: Option<Program>,
    /// Its row among several programs, which keeps their saved failures apart.
    number: Option<usize>,
}

/// A verdict, and all that is known about it.
struct Finding {
    verdict: Verdict,
    details: String,
    outcome: Outcome,
    /// The failing input's file.
    saved: Option<PathBuf>,
}

/// Those who judge a problem. They are built once, after the first program that compiles.
type Panel = Option<(Option<Referee>, Helpers)>;

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let Some(id) = &arguments.id else { return table::of_solutions(catalogue, arguments) };
    let (problem, programs) = (catalogue.find(id)?, &arguments.programs);
    let file = programs.first().map(PathBuf::as_path);
    if programs.len() > 1 || file.is_some_and(Path::is_dir) || arguments.json {
        return table::of_programs(catalogue, problem, arguments);
    }
    let entry = Entry { problem, file, built: None, number: None };
    let Finding { verdict, details, .. } = examine(catalogue, &entry, &mut None, arguments)?;
    print(&format!("{verdict}\n{details}"))?;
    Ok(ExitCode::from(u8::from(verdict != Verdict::Accepted)))
}

fn examine(
    catalogue: &Catalogue,
    entry: &Entry,
    panel: &mut Panel,
    arguments: &Arguments,
) -> Result<Finding> {
    let problem = entry.problem;
    let bar = progress_bar(&problem.id);
    let program = match (entry.file, entry.built.clone()) {
        (Some(file), _) => compile(catalogue, file),
        (None, Some(program)) => Ok(program),
        (None, None) => build_solutions(catalogue, &[problem]).map(|mut all| all.remove(0)),
    };
    let program = match program {
        Ok(program) => program,
        Err(error) => {
            let details = format!("\n{}\n", error.downcast::<CompileError>()?);
            let (verdict, outcome) = (Verdict::CompileError, Outcome::default());
            return Ok(Finding { verdict, details, outcome, saved: None });
        }
    };

    let (referee, helpers) = &*match panel {
        Some(panel) => panel,
        None => panel.insert((
            Referee::of(catalogue, problem)?,
            helpers::build(catalogue, problem, arguments)?,
        )),
    };
    let marker = Marker { problem, referee: referee.as_ref(), helpers: Some(helpers) };
    let stages = stages(marker, arguments)?;
    let examiner = Examiner::new(marker, &helpers.runner, program, arguments.time_factor)?;
    let show = |Progress { stage, passed, total }: &Progress| {
        bar.set_message(stage.clone());
        bar.set_length(*total as u64);
        bar.set_position(*passed as u64);
    };
    let mut outcome = check(&examiner, stages, show)?;
    if let (Some(generator), None) = (&helpers.generator, &outcome.failure) {
        let seeds = arguments.seed..arguments.seed.saturating_add(arguments.seeds.into());
        stress(&examiner, generator, seeds, &mut outcome, show)?;
    }

    let (mut details, mut saved) = (report::overview(&examiner, &outcome), None);
    if let (Some(first), Some(last)) = (&outcome.failure, outcome.stages.last()) {
        bar.set_message("shrinking");
        let deadline = Instant::now() + SHRINKING_TIME;
        let shrunk = match arguments.case {
            Some(_) => Shrunk { trial: first.clone(), cut_short: false },
            None => shrink(&examiner, first.clone(), |_| Instant::now() > deadline)?,
        };
        details += &failure::describe(marker, &last.stage, first, &shrunk)?;
        let input = saved.insert(failure::save(catalogue, entry, &shrunk.trial)?);
        details += &failure::how_to_repeat(entry, input, arguments);
    }
    Ok(Finding { verdict: outcome.verdict(), details, outcome, saved })
}

/// Reads the stored cases at once, so that a bad folder is reported before anything is run.
fn stages(marker: Marker, arguments: &Arguments) -> Result<impl Iterator<Item = Result<Stage>>> {
    let Marker { problem, mut referee, .. } = marker;
    let mut stored = Vec::new();
    if let Some(file) = &arguments.case {
        let case = match (StoredFiles::read(file)?, referee.take()) {
            (StoredFiles { name, input, answer: None }, None) => marker.answer(name, input)?,
            (_, referee) => Case::read(file, referee)?,
        };
        stored.push(Stage::whole("given", vec![case]));
    } else {
        stored.push(Stage::whole("stored", Case::read_folder(&problem.data_folder, referee)?));
        for folder in &arguments.data {
            stored.push(Stage::whole("added", Case::read_folder(folder, referee)?));
        }
    }
    let (seed, full) = (arguments.seed, arguments.full);
    let generated = referee.into_iter().flat_map(move |referee| Stage::generated(referee, seed));
    let lift = move |stage: Stage| if full { stage.without_budget() } else { stage };
    Ok(stored.into_iter().map(Ok).chain(generated.map_ok(lift)))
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
