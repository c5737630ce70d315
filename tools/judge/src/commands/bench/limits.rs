//! How much of the judge's limits each submission uses, at worst.

use judge::bench::LOOSE;
use judge::check::Factors;
use judge::referee::Kind;

use super::{Bench, Entry, Table, succeeded};
use judge::prelude::*;

pub fn report(bench: &Bench) -> Result<ExitCode> {
    let table =
        Table::start(&["CPU ms", "Of limit", "Peak KB", "Of limit", "Opt-level 0 ms", "Of limit"])?;
    for entry in bench.entries() {
        let entry @ Entry { problem, referee, submission } = &entry?;
        let unoptimised = bench.bundle(problem, 0)?;
        let mut worst = [Usage::default(); 2];
        let kinds = [Kind::Boundary, Kind::Attack, Kind::Large, Kind::Heavy];
        for file in kinds.into_iter().map(|kind| referee.generate(kind, 1)).flatten_ok() {
            let input = file?.input;
            // The heavy file is legal only where the statement allows very many cases.
            if referee.fault(&input)?.is_some() {
                continue;
            }
            let programs = [submission, &unoptimised];
            let runs = if referee.is_interactive() {
                programs.iter().map(|own| play(bench, entry, own, &input)).try_collect()?
            } else {
                bench.race(&programs, &input, LOOSE)?
            };
            for (worst, run) in worst.iter_mut().zip(&runs) {
                *worst = worst.max(succeeded(problem, run)?.usage);
            }
        }

        let [time, slow_time] = worst.map(|usage| {
            let share = usage.cpu_time.div_duration_f64(problem.facts.time_limit());
            [format!("{:.1}", usage.milliseconds()), percent(share)]
        });
        let memory = worst[0].peak_kb.map_or(["?".into(), "?".into()], |peak| {
            [peak.to_string(), percent(peak as f64 / problem.facts.memory_kb() as f64)]
        });
        table.row(&problem.id, &[time, memory, slow_time].concat())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The fastest of the runs against the referee.
fn play(bench: &Bench, entry: &Entry, program: &Program, input: &str) -> Result<Run> {
    let marker = Marker::new(entry.problem, Some(&entry.referee));
    let mut examiner =
        Examiner::new(marker, &bench.runner, program.clone(), Factors { time: 1.0, memory: 1.0 })?;
    examiner.limits = LOOSE;
    let case = Case::refereed(&entry.referee, String::new(), input.into())?;
    let trials: Vec<_> = (0..bench.runs).map(|_| examiner.examine(case.clone())).try_collect()?;
    for trial in &trials {
        ensure!(trial.verdict == Verdict::Accepted, "{}: {}", entry.problem.id, trial.cause);
    }
    let runs = trials.into_iter().map(|trial| trial.run);
    Ok(runs.min_by_key(|run| run.usage.cpu_time).expect("there is a run"))
}

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
