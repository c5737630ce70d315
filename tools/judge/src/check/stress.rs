//! Stress testing: the inputs of a user's generator, one for each seed.

use std::hash::{BuildHasher, RandomState};

use super::{Helper, Outcome, Progress, Trial, cores, together};
use crate::prelude::*;

/// Adds a stage to `outcome`. It goes on after a failure, but runs only shorter inputs then.
pub fn stress(
    examiner: &Examiner,
    generator: &Helper,
    seeds: Range<u64>,
    outcome: &mut Outcome,
    on_progress: impl Fn(&Progress),
) -> Result<()> {
    let total = seeds.clone().count();
    let mut progress = Progress { stage: "stress".into(), passed: 0, total };
    let (hasher, mut inputs) = (RandomState::new(), HashSet::new());
    let mut done = progress.clone();
    for batch in &seeds.chunks(cores()) {
        let length = |trial: &Trial| trial.case.input.len();
        let shortest = outcome.failure.as_ref().map_or(usize::MAX, length);
        let attempt = |seed: u64| {
            try_seed(examiner, generator, seed, shortest).with_context(|| format!("on seed {seed}"))
        };
        for trial in together(batch, attempt) {
            done.passed += 1;
            on_progress(&done);
            let Some(trial) = trial? else { continue };
            inputs.insert(hasher.hash_one(&trial.case.input));
            if trial.verdict == Verdict::Accepted {
                progress.passed += 1;
                outcome.count(&trial);
            } else if outcome.failure.as_ref().is_none_or(|own| length(&trial) < length(own)) {
                outcome.count(&trial);
                outcome.failure = Some(trial);
            }
        }
    }
    let (name, is_stuck) = (&generator.name, inputs.len() == 1 && progress.passed >= 10);
    ensure!(!is_stuck, "{name} always prints the same input: its first argument is the seed");
    outcome.stages.push(progress);
    Ok(())
}

fn try_seed(
    examiner: &Examiner,
    generator: &Helper,
    seed: u64,
    shortest: usize,
) -> Result<Option<Trial>> {
    let input = generator.output(examiner.runner, &[seed.to_string().into()], "")?;
    if input.len() >= shortest {
        return Ok(None);
    }
    if let Some(fault) = examiner.marker.referee.map(|own| own.fault(&input)).transpose()?.flatten()
    {
        bail!("{} broke the statement: {fault}", generator.name);
    }
    examiner.examine(examiner.marker.answer(format!("seed-{seed}"), input)?).map(Some)
}
