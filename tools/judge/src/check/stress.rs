//! Stress testing: the inputs of a user's generator, one for each seed.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::budget::Budget;
use super::event::Event;
use super::outcome::Outcome;
use super::parallel::{cores, map_at_once};
use super::setup::{NO_OUTPUT_ADVICE, Setup};
use super::stage::StageKind;
use crate::data::Case;
use crate::judging::{Helper, TestResult, Tester, Verdict};

/// A generator may be ignoring its seed if it needs this many seeds for each new input.
const SEEDS_TO_DIFFER: usize = 10;
const SEED_ADVICE: &str = "it should take its seed from its first argument and not from the \
                           clock, as in `srand(atoi(argv[1]))`";
/// How many of the passed cases are kept for the sanitizers.
const KEPT_CASES: usize = 50;

/// What came of the seeds, besides the verdicts.
#[derive(Default)]
pub struct SeedTally {
    tried: usize,
    /// The hashes of the inputs, each of which is run only once.
    distinct: HashSet<u64>,
    hasher: RandomState,
    /// How many inputs were not run, because the answer to them is empty.
    unanswered: usize,
    /// The first cases that passed.
    pub kept: Vec<Case>,
}

/// Adds a stage to `outcome`, if there is a generator. It goes on after a failure, but runs only
/// shorter inputs then. It gets one turn even if the budget is spent.
pub fn stress(
    setup: &Setup,
    tester: &Tester,
    seeds: impl ExactSizeIterator<Item = u64>,
    budget: &mut Budget,
    outcome: &mut Outcome,
    on_event: &dyn Fn(Event),
) -> Result<SeedTally> {
    let mut tally = SeedTally::default();
    let Some(generator) = &setup.generator else { return Ok(tally) };
    let total = seeds.len();
    outcome.add_files(StageKind::Stress, total);

    let end = budget.end().max(budget.end_of_turn());
    for batch in &seeds.chunks(cores()) {
        if tally.tried > 0 && !budget.is_before(end) {
            break;
        }
        on_event(Event::Testing { stage: StageKind::Stress, done: tally.tried, total });
        let mut inputs = Vec::new();
        for input in map_at_once(batch, |seed| Input::generate(generator, seed)) {
            let input = input?;
            if !tally.is_new(&input) {
                outcome.remove_file(StageKind::Stress);
            } else if input.text.len() < shortest_failure(outcome) {
                inputs.push(input);
            }
        }
        for result in map_at_once(inputs.iter(), |input| input.test(setup, tester, generator)) {
            budget.count_file();
            let Some(result) = result? else {
                tally.unanswered += 1;
                outcome.remove_file(StageKind::Stress);
                continue;
            };
            if result.case.input.len() < shortest_failure(outcome) {
                let result = tester.confirm(result)?;
                tally.keep_if_passed(&result);
                outcome.record(StageKind::Stress, result);
            }
        }
    }
    if outcome.failure.is_none() {
        tally.ensure_that_they_tested_something(generator)?;
    }
    Ok(tally)
}

/// The length of the shortest input that has failed so far.
fn shortest_failure(outcome: &Outcome) -> usize {
    outcome.failure.as_ref().map_or(usize::MAX, |failure| failure.result.case.input.len())
}

impl SeedTally {
    /// For a generator that repeats itself so much that a pass means little.
    pub fn warning(&self) -> Option<String> {
        self.are_mostly_repeats()
            .then(|| format!("{}. If it can make more, {SEED_ADVICE}", self.repeats()))
    }

    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.distinct.len() < self.tried && !self.are_mostly_repeats() {
            notes.push(self.repeats());
        }
        if self.unanswered > 0 {
            let count = self.unanswered;
            notes.push(format!("inputs that were not run, because their answer is empty: {count}"));
        }
        notes
    }

    fn repeats(&self) -> String {
        let distinct = self.distinct.len();
        let inputs = if distinct == 1 { "input" } else { "different inputs" };
        format!("the generator repeats itself, and {} seeds gave {distinct} {inputs}", self.tried)
    }

    fn are_mostly_repeats(&self) -> bool {
        self.tried > 0 && self.distinct.len() * SEEDS_TO_DIFFER <= self.tried
    }

    fn is_new(&mut self, input: &Input) -> bool {
        self.tried += 1;
        self.distinct.insert(self.hasher.hash_one(&input.text))
    }

    fn keep_if_passed(&mut self, result: &TestResult) {
        if result.verdict == Verdict::Accepted && self.kept.len() < KEPT_CASES {
            self.kept.push(result.case.clone());
        }
    }

    fn ensure_that_they_tested_something(&self, generator: &Helper) -> Result<()> {
        if self.unanswered > 0 && self.unanswered == self.distinct.len() {
            bail!("the answer to every input is empty: {NO_OUTPUT_ADVICE}");
        }
        if self.distinct.len() == 1 && self.are_mostly_repeats() {
            bail!("{} always prints the same input: {SEED_ADVICE}", generator.name);
        }
        Ok(())
    }
}

/// What the generator printed for one seed.
struct Input {
    seed: u64,
    text: String,
}

impl Input {
    fn generate(generator: &Helper, seed: u64) -> Result<Self> {
        let text = generator.generate(seed).with_context(|| format!("on seed {seed}"))?;
        let name = &generator.name;
        ensure!(!text.is_empty(), "on seed {seed}: {name} printed nothing: {NO_OUTPUT_ADVICE}");
        Ok(Self { seed, text })
    }

    /// Gives `None` if the answer is empty.
    fn test(
        &self,
        setup: &Setup,
        tester: &Tester,
        generator: &Helper,
    ) -> Result<Option<TestResult>> {
        let attempt = || {
            if let Some(referee) = &setup.referee
                && let Some(fault) = referee.fault(&self.text)?
            {
                bail!("{} broke the statement: {fault}", generator.name);
            }
            let case = setup.answer(tester, format!("seed-{}", self.seed), self.text.clone())?;
            case.map(|case| tester.test(case)).transpose()
        };
        attempt().with_context(|| format!("on seed {}", self.seed))
    }
}
