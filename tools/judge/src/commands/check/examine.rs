//! The check of one program, from its source to the report.

use judge::check::{
    Factors, Helpers, Outcome, Progress, Shrunk, Stage, Trial, archive, check, compiler_warnings,
    sanitize, shrink, stress,
};
use judge::program::{Build, CompileError, build_solutions};

use super::failure::{self, printable, shell_word};
use super::report::{self, row};
use super::{Arguments, helpers, hints, progress_bar};
use judge::prelude::*;

const SHRINKING_TIME: Duration = Duration::from_secs(5);
const SANITIZING_TIME: Duration = Duration::from_secs(2);
/// The stages whose files an accepted program runs again under the sanitizers.
const SANITIZED_STAGES: [&str; 4] = ["given", "stored", "added", "boundary"];

/// One program to check.
pub struct Entry<'a> {
    pub problem: &'a Problem,
    /// `None` for the workspace's solution.
    pub file: Option<&'a Path>,
    /// The workspace's solution, if that is built already.
    pub built: Option<Program>,
    /// Its row among several programs, which keeps their saved failures apart.
    pub number: Option<usize>,
}

/// A verdict, and all that is known about it.
pub struct Finding {
    pub verdict: Verdict,
    /// Why the real judge may disagree.
    pub warnings: Vec<String>,
    details: String,
    pub outcome: Outcome,
    /// The failing input's file.
    pub saved: Option<PathBuf>,
}

impl Finding {
    pub fn report(&self) -> String {
        self.warnings.iter().map(|own| row("WARNING", printable(own))).join("") + &self.details
    }
}

/// Those who judge a problem. They are built once, after the first program that compiles.
type Panel = Option<(Option<Referee>, Helpers)>;

pub fn examine(
    catalogue: &Catalogue,
    entry: &Entry,
    panel: &mut Panel,
    arguments: &Arguments,
) -> Result<Finding> {
    let problem = entry.problem;
    let bar = progress_bar(&problem.id);
    let build = match build(catalogue, entry, arguments) {
        Ok(build) => build,
        Err(error) => return Ok(compile_error(error.downcast()?)),
    };
    let (referee, helpers) = &*match panel {
        Some(panel) => panel,
        None => panel.insert((
            Referee::of(catalogue, problem)?,
            helpers::build(catalogue, problem, arguments)?,
        )),
    };
    let marker = Marker { problem, referee: referee.as_ref(), helpers: Some(helpers) };
    let mut probes = Vec::new();
    let stages = stages(marker, arguments)?.inspect(|stage| {
        if let (Ok(Stage { name, cases, .. }), Some(_)) = (stage, build.c_file())
            && SANITIZED_STAGES.contains(&name.as_str())
        {
            probes.splice(0..0, cases.clone());
        }
    });
    let factors = Factors { time: arguments.time_factor, memory: arguments.memory_factor };
    let examiner = Examiner::new(marker, &helpers.runner, build.program.clone(), factors)?;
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
    details.extend(build.note.iter().map(|note| row("note", note)));
    let mut warnings = build.warnings.clone();
    if let (Some(first), Some(last)) = (&outcome.failure, outcome.stages.last()) {
        bar.set_message("shrinking");
        let deadline = Instant::now() + SHRINKING_TIME;
        let shrunk = match arguments.case {
            Some(_) => Shrunk { trial: first.clone(), cut_short: false },
            None => shrink(&examiner, first.clone(), |_| Instant::now() > deadline)?,
        };
        details += &failure::describe(marker, &last.stage, first, &shrunk)?;
        details += &diagnosis(&examiner, &build, &shrunk.trial, outcome.files().0 == 0)?;
        details += &failure::show(&shrunk.trial);
        let input = saved.insert(failure::save(catalogue, entry, &shrunk.trial)?);
        details += &failure::how_to_repeat(entry, input, arguments);
    } else if let Some(file) = build.c_file() {
        bar.set_message("sanitizer");
        warnings.extend(hints::of_executable(&build, false).map(String::from));
        let budget = if arguments.full { Duration::MAX } else { SANITIZING_TIME };
        let sanitized = build.sanitized(&helpers.runner);
        if sanitized.is_none() {
            details += &row("note", "the sanitizers are missing, or cannot build this file");
        }
        if let Some(own) = sanitized
            && let Some((trial, faults)) = sanitize(&examiner, (own, file), probes, None, budget)?
        {
            warnings.extend(faults);
            let input = shell_word(&failure::save(catalogue, entry, &trial)?);
            warnings.push(format!("that may fail on the judge. It happens on the input {input}"));
        }
    }
    Ok(Finding { verdict: outcome.verdict(), warnings, details, outcome, saved })
}

fn build(catalogue: &Catalogue, entry: &Entry, arguments: &Arguments) -> Result<Build> {
    let runner = Runner::new()?;
    let mut compiler = Compiler::new(catalogue, &runner, entry.problem.facts.judge);
    compiler.standard = arguments.standard.as_deref();
    compiler.time_limit = compiler.time_limit.mul_f64(arguments.time_factor.max(1.0));
    match (entry.file, entry.built.clone()) {
        (Some(file), _) => compiler.compile(file),
        (None, Some(program)) => Ok(program.into()),
        (None, None) => Ok(build_solutions(catalogue, &[entry.problem])?.remove(0).into()),
    }
}

fn compile_error(error: CompileError) -> Finding {
    let hint = hints::of_messages(&error.0).map(|hint| row("hint", hint)).unwrap_or_default();
    let details = format!("{hint}\n{}\n", error.to_string().lines().map(printable).join("\n"));
    let (verdict, outcome) = (Verdict::CompileError, Outcome::default());
    Finding { verdict, warnings: Vec::new(), details, outcome, saved: None }
}

/// The lines and the usual causes that may explain a failure.
fn diagnosis(examiner: &Examiner, build: &Build, trial: &Trial, is_first: bool) -> Result<String> {
    let hints = hints::of_executable(build, is_first).chain(hints::of_messages(&trial.run.errors));
    let mut text = hints.map(|hint| row("hint", hint)).join("");
    let Some(file) = build.c_file() else { return Ok(text) };
    if let Some(program) = build.sanitized(examiner.runner) {
        let (cases, verdict) = ([trial.case.clone()], Some(trial.verdict));
        let found = sanitize(examiner, (program, file), cases, verdict, Duration::MAX)?;
        text.extend(
            found.into_iter().flat_map(|own| own.1).map(|fault| row("fault", printable(&fault))),
        );
    }
    let warnings = compiler_warnings(&build.messages, file)?;
    Ok(text + &warnings.iter().map(|warning| row("compiler", printable(warning))).join(""))
}

/// Reads the stored cases at once, so that a bad folder is reported before anything is run.
fn stages(marker: Marker, arguments: &Arguments) -> Result<impl Iterator<Item = Result<Stage>>> {
    let Marker { problem, mut referee, .. } = marker;
    let mut stored = Vec::new();
    if let Some(file) = &arguments.case {
        let case = match (catalogue::cases::find_one(file)?, referee.take()) {
            (files, None) if files.answer.is_none() => marker.answer(files.name, files.input)?,
            (files, referee) => Case::lone(files, referee)?,
        };
        stored.push(Stage::whole("given", vec![case]));
    } else {
        let cases = Case::all_stored(problem, referee)?;
        stored.push(Stage::whole("stored", cases));
        for place in &arguments.data {
            let cases = Case::all_found(archive::find_in_folder_or_zip(place)?, referee)?;
            stored.push(Stage::whole("added", cases));
        }
    }
    let (seed, full) = (arguments.seed, arguments.full);
    let generated = referee.into_iter().flat_map(move |referee| Stage::generated(referee, seed));
    let lift = move |stage: Stage| if full { stage.without_budget() } else { stage };
    Ok(stored.into_iter().map(Ok).chain(generated.map_ok(lift)))
}
