//! `cargo judge bench`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use catalogue::{Catalogue, Problem};
use judge::bench::{Bench, Contestant, Rivals, measure_growth, measure_speed, measure_worst_case};
use judge::judging::Verdict;
use judge::runner::{Runner, Usage};

use super::{all_problems, find_problem, print};

#[derive(clap::Args)]
pub struct BenchArguments {
    /// The problems [default: all that have a referee]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Also time this source file or executable on one problem
    #[arg(long, value_name = "FILE", requires = "ids")]
    program: Option<PathBuf>,
    /// Also time the crate, and compare the submission with it
    #[arg(long)]
    bundle: bool,
    /// Instead, hold the largest legal inputs against the judge's limits
    #[arg(long, conflicts_with_all = ["program", "bundle"])]
    limits: bool,
    /// Instead, compare an input with one of ten times its size, on a 1 MB stack
    #[arg(long, conflicts_with_all = ["program", "bundle", "limits"])]
    growth: bool,
    /// Report the fastest of this many runs (3 with --limits)
    #[arg(long, default_value_t = 20, default_value_if("limits", "true", "3"))]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

pub fn run(catalogue: &Catalogue, arguments: &BenchArguments) -> Result<ExitCode> {
    let is_one = arguments.ids.len() == 1;
    ensure!(is_one || arguments.program.is_none(), "--program goes with exactly one problem");
    let problems = problems(catalogue, &arguments.ids)?;
    let bench = Bench { catalogue, runner: Runner::new()?, runs: arguments.runs };
    if arguments.limits {
        print_limits(&bench, &problems)
    } else if arguments.growth {
        print_growth(&bench, &problems)
    } else {
        print_speed(&bench, &problems, arguments)
    }
}

fn problems<'a>(catalogue: &'a Catalogue, ids: &[String]) -> Result<Vec<&'a Problem>> {
    if ids.is_empty() {
        let mut problems = all_problems(catalogue);
        problems.retain(|problem| problem.has_referee());
        return Ok(problems);
    }
    let mut problems = Vec::new();
    for id in ids {
        let problem = find_problem(catalogue, id)?;
        ensure!(problem.has_referee(), "{} has no referee to write its inputs", problem.id);
        problems.push(problem);
    }
    Ok(problems)
}

fn print_speed(
    bench: &Bench,
    problems: &[&Problem],
    arguments: &BenchArguments,
) -> Result<ExitCode> {
    // With a program of the user's, there is only one problem.
    let judge = problems.first().map(|problem| problem.facts.judge).unwrap_or_default();
    let rivals = Rivals::build(bench, judge, arguments.bundle, arguments.program.as_deref())?;
    let mut headings = vec!["Input KB", "Floor ms", "CPU ms", "Ratio", "Peak KB"];
    if arguments.bundle {
        headings.push("Bundle / crate");
    }
    if arguments.program.is_some() {
        headings.extend(["Your ms", "Your ratio", "Your KB"]);
    }
    let columns = Columns::print_headings(&headings)?;

    for problem in problems {
        let Some(contestant) = unless_interactive(bench, problem)? else { continue };
        let speed = measure_speed(bench, &contestant, &rivals)?;
        let figures = |usage| [milliseconds(usage), ratio(usage, speed.floor), kilobytes(usage)];
        let mut cells =
            vec![speed.input_bytes.div_ceil(1024).to_string(), milliseconds(speed.floor)];
        cells.extend(figures(speed.submission));
        if let Some(solution_crate) = speed.solution_crate {
            cells.push(ratio(speed.submission, solution_crate));
        }
        if let Some(run) = &speed.users_run {
            cells.extend(figures(run.usage));
        }
        columns.print_row(&problem.id, &cells)?;

        if let Some(run) = &speed.users_run
            && run.verdict != Verdict::Accepted
        {
            eprintln!(
                "{}: your program's figures do not count. The heavy input may hold more cases \
                 than the statement allows; `cargo judge check` keeps to it.",
                run.verdict
            );
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print_limits(bench: &Bench, problems: &[&Problem]) -> Result<ExitCode> {
    let headings = ["CPU ms", "Of limit", "Peak KB", "Of limit", "Opt-level 0 ms", "Of limit"];
    let columns = Columns::print_headings(&headings)?;
    for problem in problems {
        let worst = measure_worst_case(bench, &bench.contestant(problem)?)?;
        let facts = &problem.facts;
        let time_share =
            |usage: Usage| percent(usage.cpu_time.div_duration_f64(facts.time_limit()));
        let memory_share = match worst.optimised.peak_kb {
            Some(peak) => percent(peak as f64 / facts.memory_kb() as f64),
            None => "?".to_owned(),
        };
        let cells = [
            milliseconds(worst.optimised),
            time_share(worst.optimised),
            kilobytes(worst.optimised),
            memory_share,
            milliseconds(worst.unoptimised),
            time_share(worst.unoptimised),
        ];
        columns.print_row(&problem.id, &cells)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print_growth(bench: &Bench, problems: &[&Problem]) -> Result<ExitCode> {
    let headings = ["                   Size", "CPU ms", "At 10×", "Growth", "Peak KB", " At 10×"];
    let columns = Columns::print_headings(&headings)?;
    for problem in problems {
        let Some(contestant) = unless_interactive(bench, problem)? else { continue };
        for growth in measure_growth(bench, &contestant)? {
            let cells = [
                format!("{} {}", growth.size, growth.unit),
                milliseconds(growth.usual),
                milliseconds(growth.tenfold),
                format!("{:.1}", growth.tenfold.milliseconds() / growth.usual.milliseconds()),
                kilobytes(growth.usual),
                kilobytes(growth.tenfold),
            ];
            columns.print_row(&problem.id, &cells)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// An interactive problem has no input to time alone.
fn unless_interactive<'a>(bench: &Bench, problem: &'a Problem) -> Result<Option<Contestant<'a>>> {
    let contestant = bench.contestant(problem)?;
    if contestant.referee.is_interactive() {
        eprintln!("note: {} is interactive, so only --limits measures it", problem.id);
        return Ok(None);
    }
    Ok(Some(contestant))
}

fn milliseconds(usage: Usage) -> String {
    format!("{:.1}", usage.milliseconds())
}

fn kilobytes(usage: Usage) -> String {
    usage.peak_kb.map_or("?".into(), |peak| peak.to_string())
}

fn ratio(usage: Usage, base: Usage) -> String {
    format!("{:.2}", usage.milliseconds() / base.milliseconds())
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// A Markdown table, printed a row at a time because each takes a while.
struct Columns {
    widths: Vec<usize>,
}

impl Columns {
    /// A heading's spaces make room for its column. The first column is `Problem`.
    fn print_headings(headings: &[&str]) -> Result<Self> {
        let widths: Vec<_> = headings.iter().map(|heading| heading.chars().count()).collect();
        let rules: Vec<_> = widths.iter().map(|width| "-".repeat(width - 1) + ":").collect();
        let columns = Self { widths };
        columns.print_row("Problem", headings)?;
        columns.print_row("---------", &rules)?;
        Ok(columns)
    }

    fn print_row(&self, id: &str, cells: &[impl AsRef<str>]) -> Result<()> {
        let mut line = format!("| {id:9} |");
        for (cell, &width) in cells.iter().zip(&self.widths) {
            line += &format!(" {:>width$} |", cell.as_ref());
        }
        print(&format!("{line}\n"))
    }
}
