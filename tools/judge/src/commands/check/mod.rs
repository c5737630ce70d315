//! `cargo judge check`

mod failure;
mod helpers;
mod report;

use std::io::{ErrorKind, Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use judge::catalogue::{Catalogue, Problem};
use judge::check::{Case, Examiner, Marker, Progress, Shrunk, Stage, Verdict, check, shrink};
use judge::program::{CompileError, Program, build_referees, build_solutions, compile};
use judge::referee::Referee;
use judge::runner::Runner;

const SHRINKING_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem, as `cargo judge list` names it
    #[arg(required_unless_present = "all")]
    id: Option<String>,
    /// A .rs, .c, .cpp or .py file, or an executable [default: the workspace's solution]
    program: Option<PathBuf>,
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

/// A verdict, and all that is printed about it.
struct Finding {
    verdict: Verdict,
    /// A few words, for a table.
    summary: String,
    details: String,
}

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let Some(id) = &arguments.id else { return check_all(catalogue, arguments) };
    let Finding { verdict, details, .. } =
        examine(catalogue, catalogue.find(id)?, None, arguments)?;
    print(&format!("{verdict}\n{details}"))?;
    Ok(ExitCode::from(u8::from(verdict != Verdict::Accepted)))
}

/// A problem that cannot be checked is reported, and does not stop the others.
fn check_all(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let problems = catalogue.all();
    let bar = progress_bar("all");
    // If one does not compile, each is built alone, so that only the guilty one is rejected.
    let mut built = build_solutions(catalogue, &problems).into_iter().flatten();
    let _ = build_referees(catalogue, &problems);
    drop(bar);
    let width = problems.iter().map(|problem| problem.id.len()).max().unwrap_or(0);
    let (mut accepted, mut unchecked) = (0, catalogue.broken.len());
    for problem in &problems {
        let row = match examine(catalogue, problem, built.next(), arguments) {
            Ok(Finding { verdict: Verdict::Accepted, summary, .. }) => {
                accepted += 1;
                format!("Accepted  {summary}")
            }
            Ok(Finding { verdict, details, .. }) => format!("{verdict}\n{details}"),
            Err(error) => {
                unchecked += 1;
                eprintln!("error: {error:#}");
                "not checked".into()
            }
        };
        print(&format!("{:width$}  {row}\n", problem.id))?;
    }
    let total = problems.len() + catalogue.broken.len();
    print(&format!("{accepted} of {total} accepted\n"))?;
    Ok(ExitCode::from(if unchecked > 0 { 2 } else { u8::from(accepted < total) }))
}

/// `built` is the workspace's solution, if that is at hand.
fn examine(
    catalogue: &Catalogue,
    problem: &Problem,
    built: Option<Program>,
    arguments: &Arguments,
) -> Result<Finding> {
    let bar = progress_bar(&problem.id);
    let program = match (&arguments.program, built) {
        (Some(file), _) => compile(catalogue, file),
        (None, Some(program)) => Ok(program),
        (None, None) => build_solutions(catalogue, &[problem]).map(|mut all| all.remove(0)),
    };
    let program = match program {
        Ok(program) => program,
        Err(error) => {
            let details = format!("\n{}\n", error.downcast::<CompileError>()?);
            return Ok(Finding { verdict: Verdict::CompileError, summary: String::new(), details });
        }
    };

    let referee = Referee::of(catalogue, problem)?;
    let helpers = arguments.helpers.build(catalogue)?;
    let marker = Marker { problem, referee: referee.as_ref(), helpers: Some(&helpers) };
    let stages = stages(marker, arguments)?;
    let runner = Runner::new()?;
    let examiner = Examiner::new(marker, &runner, program, arguments.time_factor)?;
    let outcome = check(&examiner, stages, |Progress { stage, passed, total }| {
        bar.set_message(stage.clone());
        bar.set_length(*total as u64);
        bar.set_position(*passed as u64);
    })?;

    let mut details = report::overview(&examiner, &outcome);
    if let (Some(first), Some(last)) = (&outcome.failure, outcome.stages.last()) {
        bar.set_message("shrinking");
        let deadline = Instant::now() + SHRINKING_TIME;
        let shrunk = match arguments.case {
            Some(_) => Shrunk { trial: first.clone(), cut_short: false },
            None => shrink(&examiner, first.clone(), |_| Instant::now() > deadline)?,
        };
        details += &failure::describe(marker, &last.stage, first, &shrunk)?;
        details += &failure::save(catalogue, problem, &shrunk.trial, arguments)?;
    }
    Ok(Finding { verdict: outcome.verdict(), summary: report::summary(problem, &outcome), details })
}

/// Reads the stored cases at once, so that a bad folder is reported before anything is run.
fn stages(
    Marker { problem, mut referee, .. }: Marker,
    arguments: &Arguments,
) -> Result<impl Iterator<Item = Result<Stage>>> {
    let mut stored = Vec::new();
    if let Some(file) = &arguments.case {
        stored.push(Stage::whole("given", vec![Case::read(file, referee.take())?]));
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
