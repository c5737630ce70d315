//! `cargo judge bench`

mod growth;
mod limits;
mod speed;

use judge::bench::race;
use judge::bundle::{Trial, rust_bundle};
use judge::prelude::*;

#[derive(clap::Args)]
pub struct Arguments {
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

/// A problem, its referee, and its submission, built as its judge builds it.
struct Entry<'a> {
    problem: &'a Problem,
    referee: Referee,
    submission: Program,
}

struct Bench<'a> {
    catalogue: &'a Catalogue,
    problems: Vec<&'a Problem>,
    runner: Runner,
    runs: u32,
}

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let is_one = arguments.ids.len() == 1;
    ensure!(is_one || arguments.program.is_none(), "--program goes with exactly one problem");
    let problems = problems(catalogue, &arguments.ids)?;
    let bench = Bench { catalogue, problems, runner: Runner::new()?, runs: arguments.runs };
    if arguments.limits {
        limits::report(&bench)
    } else if arguments.growth {
        growth::report(&bench)
    } else {
        speed::report(&bench, arguments.bundle, arguments.program.as_deref())
    }
}

fn problems<'a>(catalogue: &'a Catalogue, ids: &[String]) -> Result<Vec<&'a Problem>> {
    let mut problems: Vec<_> = ids.iter().map(|id| catalogue.find(id)).try_collect()?;
    if let Some(problem) = problems.iter().find(|problem| !problem.has_referee()) {
        bail!("{} has no referee to write its inputs", problem.id);
    }
    if problems.is_empty() {
        problems.extend(
            catalogue
                .problems
                .iter()
                .collect_vec()
                .into_iter()
                .filter(|problem| problem.has_referee()),
        );
    }
    Ok(problems)
}

impl Bench<'_> {
    /// Each is built only when it is reached.
    fn entries(&self) -> impl Iterator<Item = Result<Entry<'_>>> {
        self.problems.iter().map(|problem| {
            let opt_level = problem.facts.judge.profile().rust.map_or(2, |rust| rust.opt_level);
            let referee = Referee::start(self.catalogue, problem)?;
            Ok(Entry { problem, referee, submission: self.bundle(problem, opt_level)? })
        })
    }

    /// Without the interactive problems, which have no input to time alone.
    fn timed_entries(&self) -> impl Iterator<Item = Result<Entry<'_>>> {
        self.entries().filter_ok(|Entry { problem, referee, .. }| {
            if referee.is_interactive() {
                eprintln!("note: {} is interactive, so only --limits measures it", problem.id);
            }
            !referee.is_interactive()
        })
    }

    fn bundle(&self, problem: &Problem, opt_level: u8) -> Result<Program> {
        let bundle = rust_bundle(self.catalogue, problem, Trial::Quick)?;
        let options = vec!["--edition=2024".into(), format!("-Copt-level={opt_level}")];
        self.compiler().compile_text("rs", &bundle.text, &[options, bundle.crates].concat())
    }

    /// For the judge of the first problem, which is the only one when a user's program is timed.
    fn compiler(&self) -> Compiler<'_> {
        let judge = self.problems.first().map(|problem| problem.facts.judge);
        Compiler::new(self.catalogue, &self.runner, judge.unwrap_or_default())
    }

    fn race(&self, programs: &[&Program], input: &str, limits: Limits) -> Result<Vec<Run>> {
        race(&self.runner, programs, input, limits, self.runs)
    }
}

/// One of our own programs failing leaves nothing worth measuring.
fn succeeded<'a>(problem: &Problem, run: &'a Run) -> Result<&'a Run> {
    let Run { status, errors, .. } = run;
    ensure!(*status == Status::Success, "a run of {} ended with {status:?} {errors}", problem.id);
    Ok(run)
}

fn kilobytes(run: &Run) -> String {
    run.usage.peak_kb.map_or("?".into(), |peak| peak.to_string())
}

/// A Markdown table, printed a row at a time because each takes a while.
struct Table {
    widths: Vec<usize>,
}

impl Table {
    /// A heading's spaces make room for its column. The first column is `Problem`.
    fn start(headings: &[&str]) -> Result<Self> {
        let table =
            Self { widths: headings.iter().map(|heading| heading.chars().count()).collect() };
        table.row("Problem", headings)?;
        let rules: Vec<_> = table.widths.iter().map(|width| "-".repeat(width - 1) + ":").collect();
        table.row("---------", &rules)?;
        Ok(table)
    }

    fn row(&self, id: &str, cells: &[impl AsRef<str>]) -> Result<()> {
        let cell = |(text, &width): (&str, &usize)| format!("{text:>width$}");
        let cells = cells.iter().map(AsRef::as_ref).zip(&self.widths).map(cell).join(" | ");
        Ok(writeln!(stdout(), "| {id:9} | {cells} |")?)
    }
}
