//! The helper programs: those that the options name, or else those in the problem's folder.

use catalogue::kept_program;
use judge::check::{Factors, Helper, Helpers, Origin, Stage, check};
use judge::program::build_solutions;

use super::Arguments;
use judge::prelude::*;

#[derive(clap::Args)]
#[group(conflicts_with = "all")]
pub struct Files {
    /// Also run the inputs that this program prints. It gets a seed as its first argument
    #[arg(long = "gen", value_name = "FILE", conflicts_with = "case")]
    generator: Option<PathBuf>,
    /// Take the answers to the generator's inputs from this program
    #[arg(long, value_name = "FILE")]
    brute: Option<PathBuf>,
    /// Let this testlib checker judge the output
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Let this testlib interactor play against the program
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
}

impl Files {
    /// The options without which a saved case would be judged differently.
    pub fn to_repeat(&self) -> impl Iterator<Item = (&str, &Path)> {
        let options = [("checker", &self.checker), ("interactor", &self.interactor)];
        options.into_iter().filter_map(|(option, file)| Some((option, file.as_deref()?)))
    }
}

pub fn build(catalogue: &Catalogue, problem: &Problem, arguments: &Arguments) -> Result<Helpers> {
    let runner = Runner::new()?;
    let compiler = Compiler::new(catalogue, &runner, problem.facts.judge);
    let build = |role: &str, stem, given: &Option<PathBuf>, is_needed: bool| -> Result<_> {
        let file =
            if given.is_some() { given.clone() } else { kept_program(&problem.folder, stem)? };
        let Some(file) = file.filter(|_| is_needed) else { return Ok(None) };
        let name = format!("the {role} {}", file.display());
        let build =
            compiler.compile(&file).map_err(|error| anyhow!("cannot build {name}: {error:#}"))?;
        Ok(Some(Helper { name, program: build.program }))
    };
    let (files, is_one_case) = (&arguments.helpers, arguments.case.is_some());
    let generator =
        build("generator", "gen", &files.generator, !is_one_case && arguments.seeds > 0)?;
    let needs_answers = generator.is_some() || is_one_case;
    ensure!(needs_answers || files.brute.is_none(), "--brute needs inputs to answer: add --gen");
    let mut helpers = Helpers {
        brute: build("brute force", "brute", &files.brute, needs_answers)?
            .map(|own| (own, Origin::Brute)),
        checker: build("checker", "checker", &files.checker, true)?,
        interactor: build("interactor", "interactor", &files.interactor, true)?,
        generator,
        runner,
    };
    let has_answers =
        helpers.brute.is_some() || helpers.interactor.is_some() || problem.has_referee();
    if helpers.generator.is_some() && !has_answers && !arguments.programs.is_empty() {
        helpers.brute = Some((trusted_solution(catalogue, problem, &helpers)?, Origin::Solution));
    }
    Ok(helpers)
}

/// Users edit the solution, so it must pass its stored cases before it judges another program.
fn trusted_solution(catalogue: &Catalogue, problem: &Problem, helpers: &Helpers) -> Result<Helper> {
    let name = format!("the solution in problems/{}", problem.id);
    let doubt = |fault| anyhow!("without --brute the answers come from {name}, but it {fault}");
    let built = build_solutions(catalogue, &[problem]);
    let program = built.map_err(|error| doubt(format!("does not build: {error:#}")))?.remove(0);
    let marker = Marker { problem, referee: None, helpers: Some(helpers) };
    let examiner = Examiner::new(
        marker,
        &helpers.runner,
        program.clone(),
        Factors { time: 10.0, memory: 1.0 },
    )?;
    let stored = Case::all_stored(problem, None).map(|all| Stage::whole("stored", all));
    match check(&examiner, [stored], |_| ())?.failure {
        Some(trial) => Err(doubt(format!("fails its stored case `{}`", trial.case.name))),
        None => Ok(Helper { name, program }),
    }
}
