//! The programs that take part in a check, besides the one that is checked.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use catalogue::{Catalogue, Judge, Problem, kept_program};

use super::helper_cache::CacheSlot;
use super::options::Options;
use super::schedule::run_stages;
use super::stage::{Stage, StageKind};
use crate::compile::{Compiler, build_solution};
use crate::data::{Case, Origin};
use crate::judging::{Checker, Factors, Helper, Tester, Verdict};
use crate::program::Program;
use crate::referee::Referee;
use crate::runner::Runner;

pub const NO_OUTPUT_ADVICE: &str = "a helper must write to standard output, with no `freopen`";

pub struct Setup<'a> {
    problem: &'a Problem,
    runner: &'a Runner,
    pub referee: Option<Referee>,
    pub generator: Option<Helper>,
    oracle: Option<Oracle>,
    checker: Option<Helper>,
    interactor: Option<Helper>,
}

/// What answers the generator's inputs: a brute force, or the workspace's solution.
struct Oracle {
    helper: Helper,
    origin: Origin,
}

impl<'a> Setup<'a> {
    /// Starts the referee. Builds the helpers that the options name, or else those in the problem's
    /// folder.
    pub fn build(
        catalogue: &Catalogue,
        problem: &'a Problem,
        runner: &'a Runner,
        options: &Options,
    ) -> Result<Self> {
        let referee = Referee::of(catalogue, problem)?;
        let build = |role: &str, stem: &str, given: Option<&Path>| -> Result<Option<Helper>> {
            let file = match given {
                Some(file) => Some(file.to_owned()),
                None => kept_program(&problem.folder, stem)?,
            };
            let Some(file) = file else { return Ok(None) };
            let name = format!("the {role} {}", file.display());
            let program = build_helper(catalogue, runner, problem.facts.judge, &file)
                .with_context(|| format!("cannot build {name}"))?;
            Ok(Some(Helper { name, program, runner: runner.clone() }))
        };

        let files = &options.helpers;
        let mut generator = None;
        if !options.is_one_case() && options.seed_count > 0 {
            generator = build("generator", "gen", files.generator.as_deref())?;
        }
        let mut oracle = None;
        if generator.is_some() || options.is_one_case() {
            let brute = build("brute force", "brute", files.brute.as_deref())?;
            oracle = brute.map(|helper| Oracle { helper, origin: Origin::Brute });
        } else if files.brute.is_some() {
            bail!("--brute needs inputs to answer: add --gen");
        }
        let checker = build("checker", "checker", files.checker.as_deref())?;
        let interactor = build("interactor", "interactor", files.interactor.as_deref())?;
        Ok(Self { problem, runner, referee, generator, oracle, checker, interactor })
    }

    /// Whether there is a generator, and nothing to answer its inputs.
    pub fn lacks_answers(&self) -> bool {
        let has_answers = self.oracle.is_some() || self.referee.is_some();
        self.generator.is_some() && self.needs_answers() && !has_answers
    }

    /// An interactor judges by itself, unless a checker reads its log.
    fn needs_answers(&self) -> bool {
        self.interactor.is_none() || self.checker.is_some()
    }

    /// Users edit the solution, so it must pass its stored cases before it judges another program.
    pub fn take_answers_from_solution(&mut self, catalogue: &Catalogue) -> Result<()> {
        let name = format!("the solution in problems/{}", self.problem.id);
        let doubt = format!("without --brute the answers come from {name}, but it");
        let program = build_solution(catalogue, self.problem)
            .with_context(|| format!("{doubt} does not build"))?;

        let tester = self.tester(program.clone(), Factors { time: 10.0, memory: 1.0 })?;
        let cases = Case::all_stored(self.problem.stored_cases()?.cases, None)?;
        let outcome = run_stages(&tester, &[Stage::listed(StageKind::Stored, cases)], &|_| {})?;
        if let Some(failure) = outcome.failure {
            bail!("{doubt} fails its stored case `{}`", failure.result.case.name);
        }
        let helper = Helper { name, program, runner: self.runner.clone() };
        self.oracle = Some(Oracle { helper, origin: Origin::Solution });
        Ok(())
    }

    /// The user's checker and interactor come before the referee's.
    pub fn tester(&self, program: Program, factors: Factors) -> Result<Tester<'_>> {
        let referee = self.referee.as_ref();
        let mut tester = Tester::new(self.runner, self.problem, referee, program, factors)?;
        if let Some(checker) = &self.checker {
            tester.checker = Checker::Testlib(checker);
        }
        if let Some(interactor) = &self.interactor {
            tester.interactor = Some(interactor.clone());
        }
        Ok(tester)
    }

    /// Finds the answer to an input that has none. Gives `None` if the brute force prints nothing,
    /// since a program that prints nothing too would pass.
    pub fn answer(&self, tester: &Tester, name: String, input: String) -> Result<Option<Case>> {
        let mut case = Case { name, input, answer: String::new(), origin: Origin::Nowhere };
        let is_refereed_game = self.interactor.is_none() && tester.interactor.is_some();
        if let Some(oracle) = &self.oracle
            && self.needs_answers()
            && !is_refereed_game
        {
            case.answer = self.ask(&oracle.helper, tester, &case)?;
            case.origin = oracle.origin;
            // The log of a game is empty if the interactor keeps none, and that is no fault.
            let is_missing = self.interactor.is_none() && case.answer.trim().is_empty();
            return Ok(if is_missing { None } else { Some(case) });
        }
        if let Some(referee) = &self.referee {
            return Case::refereed(referee, case.name, case.input).map(Some);
        }
        ensure!(!self.needs_answers(), "nothing gives the answer to `{}`: add --brute", case.name);
        Ok(Some(case))
    }

    /// In a game, the answer is the interactor's log of the oracle's play. Otherwise it is what the
    /// oracle prints, and a referee must agree with it.
    fn ask(&self, oracle: &Helper, tester: &Tester, case: &Case) -> Result<String> {
        if let Some(interactor) = &self.interactor {
            return oracle.play(interactor, case);
        }
        let answer = oracle.answer(&case.input)?;
        if let Some(referee) = &self.referee {
            let expected = referee.answer(&case.input)?.text;
            let ruling = tester.checker.check(&case.input, &expected, &answer)?;
            ensure!(
                ruling.verdict == Verdict::Accepted,
                "{} is wrong: {}",
                oracle.name,
                ruling.cause
            );
        }
        Ok(answer)
    }
}

fn build_helper(
    catalogue: &Catalogue,
    runner: &Runner,
    judge: Judge,
    file: &Path,
) -> Result<Program> {
    let compile =
        || Ok(Compiler::new(catalogue, runner, judge).compile_unrestricted(file)?.program);
    match CacheSlot::of(catalogue, judge, file)? {
        Some(slot) => slot.get_or_compile(compile),
        None => compile(),
    }
}
