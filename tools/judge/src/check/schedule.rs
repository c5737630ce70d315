//! Running the stages in order, each within its budget, up to the first failure.

use std::time::Duration;

use anyhow::Result;

use super::event::Event;
use super::outcome::Outcome;
use super::parallel::{cores, map_at_once};
use super::stage::Stage;
use crate::judging::Tester;

/// What it takes to start any process, with room for a busy machine.
const PROCESS_START: Duration = Duration::from_millis(5);

pub fn run_stages(tester: &Tester, stages: &[Stage], on_event: &dyn Fn(Event)) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    for stage in stages {
        run_stage(tester, stage, &mut outcome, on_event)?;
        if outcome.failure.is_some() {
            break;
        }
    }
    Ok(outcome)
}

fn run_stage(
    tester: &Tester,
    stage: &Stage,
    outcome: &mut Outcome,
    on_event: &dyn Fn(Event),
) -> Result<()> {
    let cases = stage.cases()?;
    let total = cases.len();
    outcome.start_stage(stage.kind, total);

    let at_once = if stage.kind.has_small_files() { cores() } else { 1 };
    let mut waiting: Vec<usize> = (0..total).collect();
    let mut spent = Duration::ZERO;
    while !waiting.is_empty() && spent <= stage.budget {
        on_event(Event::Testing { stage: stage.kind, done: total - waiting.len(), total });
        let may_be_cut = spent > stage.budget / 4;
        if may_be_cut {
            spread_evenly(&mut waiting);
        }
        let batch = waiting.drain(..at_once.min(waiting.len()));
        for result in map_at_once(batch, |index| tester.test(cases[index].clone())) {
            let result = result?;
            spent += result.run.usage.cpu_time.saturating_sub(free_time(tester));
            outcome.record(result);
            if outcome.failure.is_some() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Starting is not the program's own work. Its time varies, so twice the usual is free.
fn free_time(tester: &Tester) -> Duration {
    match tester.start_up {
        Some(start_up) => PROCESS_START + 2 * start_up.usage.cpu_time,
        None => PROCESS_START,
    }
}

/// Orders indices by steps of the golden ratio, so that the first few come from all over the range.
fn spread_evenly(indices: &mut [usize]) {
    const GOLDEN_FRACTION: u64 = 0x9e37_79b9_7f4a_7c15;
    indices.sort_by_key(|&index| (index as u64).wrapping_mul(GOLDEN_FRACTION));
}
