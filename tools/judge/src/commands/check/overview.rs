//! What a check ran, and what the program used.

use catalogue::{Facts, Problem};
use itertools::Itertools;
use judge::check::{Outcome, StageKind, Tested};
use judge::judging::{StartUp, Verdict};
use judge::runner::{Status, Usage, stack_ceiling_kb};

use super::text::{printable, row};

const NO_REFEREE: &str = "this problem has no referee, so only its stored cases were run";
const UNFINISHED: &str = "time ran out before every file was run: add --full to run them all";

/// One line, for a program's row in a table.
pub fn summary(problem: &Problem, tested: &Tested) -> String {
    let outcome = &tested.outcome;
    let time = milliseconds(outcome.usage);
    let memory = kilobytes(outcome.usage);
    let files = share(outcome.passed(), outcome.total());
    let mut text = format!("{time:>9} {memory:>9}  {files} files");
    if outcome.verdict() == Verdict::Incomplete {
        text += &format!("; {UNFINISHED}");
    }
    if is_only_stored(problem, outcome) {
        text += &format!("; {NO_REFEREE}");
    }
    if let Some(warning) = tested.warnings.first() {
        text += &format!("; warning: {}", printable(warning));
    }
    text
}

pub fn rows(problem: &Problem, tested: &Tested) -> String {
    let outcome = &tested.outcome;
    let mut text = usage_rows(&problem.facts, tested);

    let counts = outcome
        .stages
        .iter()
        .filter(|stage| stage.total > 0)
        .map(|stage| format!("{} {}", share(stage.passed, stage.total), stage.kind))
        .join(", ");
    text += &row("passed", &format!("{counts} files"));

    if outcome.verdict() == Verdict::Accepted && !outcome.origins.is_empty() {
        let origins = outcome.origins.iter();
        let answers = origins.map(|(origin, count)| format!("{count} from {origin}")).join(", ");
        text += &row("answers", &answers);
    }
    for note in notes(problem, tested) {
        text += &row("note", &note);
    }
    text
}

fn usage_rows(facts: &Facts, tested: &Tested) -> String {
    let basis = |is_stated: bool| match (is_stated, facts.limits_confirmed) {
        (false, _) => " (a default)",
        (true, false) => " (unconfirmed)",
        (true, true) => "",
    };
    let time = format!(
        "{} of {} ms{}",
        milliseconds(tested.outcome.usage),
        tested.time_limit.as_millis(),
        basis(facts.time_limit_ms.is_some())
    );
    let memory = format!(
        "{} of {} KB{}",
        kilobytes(tested.outcome.usage),
        tested.limits.memory_kb,
        basis(facts.memory_limit_kb.is_some())
    );
    row("time", &time) + &row("memory", &memory)
}

fn notes(problem: &Problem, tested: &Tested) -> Vec<String> {
    let outcome = &tested.outcome;
    let mut notes = Vec::new();
    if let Some(StartUp { runtime, usage }) = tested.start_up {
        let time = milliseconds(usage);
        let memory = kilobytes(usage);
        notes.push(format!("the limits include {time} and {memory} for {runtime} to start"));
    }
    let wanted = tested.limits.stack_kb;
    if let Some(most) = stack_ceiling_kb()
        && most < wanted
    {
        notes.push(format!(
            "the stack could not be raised to {wanted} KB: this system allows {most} KB"
        ));
    }
    match outcome.failure.as_ref().map(|failure| &failure.result.run.status) {
        Some(Status::CpuTimeExceeded) => {
            if tested.limits.cpu_time > tested.time_limit {
                notes.push("the time limit is unconfirmed, so twice as much was allowed".into());
            }
            notes.push("--time-factor gives a slow language or machine more time".into());
        }
        Some(Status::MemoryExceeded) if tested.start_up.is_some() => {
            notes.push("--memory-factor gives a language with a runtime more memory".into());
        }
        Some(_) => {}
        None => {
            if outcome.verdict() == Verdict::Incomplete {
                notes.push(UNFINISHED.into());
            }
            if is_only_stored(problem, outcome) {
                notes.push(NO_REFEREE.into());
            }
        }
    }
    notes.extend_from_slice(&tested.notes);
    notes
}

fn is_only_stored(problem: &Problem, outcome: &Outcome) -> bool {
    !problem.has_referee() && outcome.stages.iter().all(|stage| stage.kind == StageKind::Stored)
}

fn share(part: usize, total: usize) -> String {
    if part == total { total.to_string() } else { format!("{part} of {total}") }
}

fn milliseconds(usage: Usage) -> String {
    format!("{:.1} ms", usage.milliseconds())
}

fn kilobytes(usage: Usage) -> String {
    usage.peak_kb.map_or("? KB".into(), |peak| format!("{peak} KB"))
}
