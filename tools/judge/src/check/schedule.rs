//! Running the stages on all cores, up to the first failure or the end of the budget.
//!
//! Each stage first gets a short turn, so that a slow program meets every sort of file early.
//! Then the stages are finished, starting with the one that has the fewest files left.

use std::time::Duration;

use anyhow::Result;

use super::budget::Budget;
use super::event::Event;
use super::outcome::Outcome;
use super::parallel::{cores, map_at_once};
use super::stage::{Stage, StageKind};
use crate::data::Case;
use crate::judging::Tester;

/// Runs every file, however long that takes.
pub fn run_stages(tester: &Tester, stages: &[Stage], on_event: &dyn Fn(Event)) -> Result<Outcome> {
    run_stages_within(&mut Budget::start(Duration::MAX, tester), tester, stages, on_event)
}

/// The budget never cuts a stage of files that somebody chose and stored.
pub fn run_stages_within(
    budget: &mut Budget,
    tester: &Tester,
    stages: &[Stage],
    on_event: &dyn Fn(Event),
) -> Result<Outcome> {
    let mut schedule = Schedule { budget, tester, on_event, outcome: Outcome::default() };
    let mut queues = Vec::new();
    for stage in stages {
        let mut queue = Queue::new(stage)?;
        schedule.outcome.add_files(stage.kind, queue.cases.len());
        let end =
            if stage.kind.is_generated() { schedule.budget.end_of_turn() } else { Duration::MAX };
        // No stage goes wholly untried, however short the turn is.
        schedule.run_batch(&mut queue)?;
        schedule.run_until(end, &mut queue)?;
        if schedule.outcome.failure.is_some() {
            return Ok(schedule.outcome);
        }
        queues.push(queue);
    }

    queues.sort_by_key(|queue| queue.waiting.len());
    for queue in &mut queues {
        queue.spread_evenly();
        schedule.run_until(schedule.budget.end(), queue)?;
    }
    Ok(schedule.outcome)
}

struct Schedule<'a> {
    budget: &'a mut Budget,
    tester: &'a Tester<'a>,
    on_event: &'a dyn Fn(Event),
    outcome: Outcome,
}

impl Schedule<'_> {
    fn run_until(&mut self, end: Duration, queue: &mut Queue) -> Result<()> {
        while !queue.waiting.is_empty()
            && self.outcome.failure.is_none()
            && self.budget.is_before(end)
        {
            self.run_batch(queue)?;
        }
        Ok(())
    }

    fn run_batch(&mut self, queue: &mut Queue) -> Result<()> {
        (self.on_event)(queue.progress());
        let tester = self.tester;
        for result in map_at_once(queue.next_batch(), |case| tester.test(case)) {
            self.budget.count_file();
            self.outcome.record(queue.kind, tester.confirm(result?)?);
            if self.outcome.failure.is_some() {
                break;
            }
        }
        Ok(())
    }
}

/// The files of a stage, and which of them are still to run.
struct Queue<'a> {
    kind: StageKind,
    cases: &'a [Case],
    waiting: Vec<usize>,
}

impl<'a> Queue<'a> {
    fn new(stage: &'a Stage) -> Result<Self> {
        let cases = stage.cases()?;
        Ok(Self { kind: stage.kind, cases, waiting: (0..cases.len()).collect() })
    }

    /// Takes one file for each core.
    fn next_batch(&mut self) -> impl Iterator<Item = Case> {
        let count = cores().min(self.waiting.len());
        self.waiting.drain(..count).map(|index| self.cases[index].clone())
    }

    /// Orders the files by steps of the golden ratio, so that the next few come from all over.
    fn spread_evenly(&mut self) {
        const GOLDEN_FRACTION: u64 = 0x9e37_79b9_7f4a_7c15;
        self.waiting.sort_by_key(|&index| (index as u64).wrapping_mul(GOLDEN_FRACTION));
    }

    fn progress(&self) -> Event {
        let total = self.cases.len();
        Event::Testing { stage: self.kind, done: total - self.waiting.len(), total }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_that_is_cut_short_still_reaches_every_part_of_its_range() {
        let mut queue = Queue { kind: StageKind::Stress, cases: &[], waiting: (0..1000).collect() };
        queue.spread_evenly();
        for tenth in 0..10 {
            assert!(queue.waiting[..30].iter().any(|index| index / 100 == tenth), "{tenth}");
        }
    }
}
