//! Stress testing: the inputs of a user's generator, one for each seed.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::event::Event;
use super::options::Options;
use super::outcome::Outcome;
use super::parallel::{cores, map_at_once};
use super::setup::Setup;
use super::stage::StageKind;
use crate::judging::{Helper, TestResult, Tester, Verdict};

/// A generator that prints one input for this many seeds is taken to ignore its seed.
const SEEDS_TO_DIFFER: usize = 10;

/// Adds a stage to `outcome`, if there is a generator. It goes on after a failure, but runs only
/// shorter inputs then.
pub fn stress(
    setup: &Setup,
    tester: &Tester,
    options: &Options,
    outcome: &mut Outcome,
    on_event: &dyn Fn(Event),
) -> Result<()> {
    let Some(generator) = &setup.generator else { return Ok(()) };
    let seeds = options.seed..options.seed.saturating_add(options.seed_count.into());
    let total = seeds.clone().count();
    outcome.start_stage(StageKind::Stress, total);

    let hasher = RandomState::new();
    let mut distinct_inputs = HashSet::new();
    let mut done = 0;
    let mut passed = 0;
    for batch in &seeds.chunks(cores()) {
        let shortest = shortest_failure(outcome);
        let results = map_at_once(batch, |seed| {
            try_seed(setup, tester, generator, seed, shortest)
                .with_context(|| format!("on seed {seed}"))
        });
        for result in results {
            done += 1;
            on_event(Event::Testing { stage: StageKind::Stress, done, total });
            let Some(result) = result? else { continue };
            distinct_inputs.insert(hasher.hash_one(&result.case.input));
            if result.verdict == Verdict::Accepted {
                passed += 1;
                outcome.record(result);
            } else if result.case.input.len() < shortest_failure(outcome) {
                outcome.record(result);
            }
        }
    }
    ensure!(
        distinct_inputs.len() > 1 || passed < SEEDS_TO_DIFFER,
        "{} always prints the same input: its first argument is the seed",
        generator.name
    );
    Ok(())
}

/// The length of the shortest input that has failed so far.
fn shortest_failure(outcome: &Outcome) -> usize {
    outcome.failure.as_ref().map_or(usize::MAX, |failure| failure.case.input.len())
}

/// Gives `None` for an input that is not shorter than `shortest`.
fn try_seed(
    setup: &Setup,
    tester: &Tester,
    generator: &Helper,
    seed: u64,
    shortest: usize,
) -> Result<Option<TestResult>> {
    let input = generator.generate(seed)?;
    if input.len() >= shortest {
        return Ok(None);
    }
    if let Some(referee) = &setup.referee
        && let Some(fault) = referee.fault(&input)?
    {
        bail!("{} broke the statement: {fault}", generator.name);
    }
    let case = setup.answer(tester, format!("seed-{seed}"), input)?;
    Ok(Some(tester.test(case)?))
}
