//! The most that a submission uses on a legal input.

use anyhow::{Result, ensure};

use super::race::{Bench, Contestant, LOOSE};
use crate::data::Case;
use crate::judging::{Factors, Tester, Verdict};
use crate::program::Program;
use crate::referee::Kind;
use crate::runner::{Run, Usage};

#[derive(Default)]
pub struct WorstCase {
    pub optimised: Usage,
    /// With opt-level 0.
    pub unoptimised: Usage,
}

pub fn measure_worst_case(bench: &Bench, contestant: &Contestant) -> Result<WorstCase> {
    let Contestant { problem, referee, submission } = contestant;
    let unoptimised = bench.build_submission(problem, 0)?;
    let mut worst = WorstCase::default();
    for kind in [Kind::Boundary, Kind::Attack, Kind::Large, Kind::Heavy] {
        for file in referee.generate(kind, 1)? {
            // The heavy file is legal only where the statement allows very many cases.
            if referee.fault(&file.input)?.is_some() {
                continue;
            }
            let runs = if referee.is_interactive() {
                let play = |program| play(bench, contestant, program, &file.input);
                vec![play(submission)?, play(&unoptimised)?]
            } else {
                bench.race(&[submission, &unoptimised], &file.input, LOOSE)?
            };
            worst.optimised = worst.optimised.max(contestant.usage_of(&runs[0])?);
            worst.unoptimised = worst.unoptimised.max(contestant.usage_of(&runs[1])?);
        }
    }
    Ok(worst)
}

/// The fastest of the runs against the referee.
fn play(bench: &Bench, contestant: &Contestant, program: &Program, input: &str) -> Result<Run> {
    let Contestant { problem, referee, .. } = contestant;
    let factors = Factors { time: 1.0, memory: 1.0 };
    let mut tester = Tester::new(&bench.runner, problem, Some(referee), program.clone(), factors)?;
    tester.limits = LOOSE;
    let case = Case::refereed(referee, String::new(), input.into())?;
    let mut runs = Vec::new();
    for _ in 0..bench.runs {
        let result = tester.test(case.clone())?;
        ensure!(result.verdict == Verdict::Accepted, "{}: {}", problem.id, result.cause);
        runs.push(result.run);
    }
    Ok(runs.into_iter().min_by_key(|run| run.usage.cpu_time).expect("there is a run"))
}
