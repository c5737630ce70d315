//! What a check ran, and what the program used.

use judge::check::{Outcome, Progress};
use judge::prelude::*;
use judge::runner::stack_ceiling_kb;

const NO_REFEREE: &str = "this problem has no referee, so only its stored cases were run";

/// One labelled line of a report.
pub fn row(label: &str, text: impl AsRef<str>) -> String {
    format!("  {label:8} {}\n", text.as_ref())
}

pub fn summary(problem: &Problem, outcome: &Outcome) -> String {
    let (time, memory) = (milliseconds(outcome.usage), kilobytes(outcome.usage.peak_kb));
    let (passed, total) = outcome.files();
    let note =
        if is_only_stored(problem, outcome) { format!("; {NO_REFEREE}") } else { String::new() };
    format!("{time:>9} {memory:>9}  {} files{note}", share(passed, total))
}

pub fn overview(examiner: &Examiner, outcome: &Outcome) -> String {
    let (facts, limits, usage) = (&examiner.marker.problem.facts, examiner.limits, outcome.usage);
    let basis = |stated: bool| match (stated, facts.limits_confirmed) {
        (false, _) => " (a default)",
        (true, false) => " (unconfirmed)",
        (true, true) => "",
    };
    let (time, limit) = (milliseconds(usage), limits.cpu_time.as_millis());
    let mut text =
        row("time", format!("{time} of {limit} ms{}", basis(facts.time_limit_ms.is_some())));
    let (memory, limit) = (kilobytes(usage.peak_kb), limits.memory_kb);
    text +=
        &row("memory", format!("{memory} of {limit} KB{}", basis(facts.memory_limit_kb.is_some())));

    let stages = outcome.stages.iter().filter(|stage| stage.total > 0);
    let count = |stage: &Progress| format!("{} {}", share(stage.passed, stage.total), stage.stage);
    text += &row("passed", format!("{} files", stages.map(count).join(", ")));
    let answered = outcome.origins.iter();
    let answered = answered.map(|(origin, count)| format!("{count} from {origin}")).join(", ");
    if outcome.verdict() == Verdict::Accepted && !answered.is_empty() {
        text += &row("answers", answered);
    }
    text + &notes(examiner, outcome).iter().map(|note| row("note", note)).join("")
}

fn notes(examiner: &Examiner, outcome: &Outcome) -> Vec<String> {
    let mut notes = Vec::new();
    if let (Some(allowance), Some((runtime, _))) = (examiner.allowance, &examiner.program.idle) {
        let (time, memory) = (milliseconds(allowance), kilobytes(allowance.peak_kb));
        notes.push(format!("the limits include {time} and {memory} for {runtime} to start"));
    }
    let wanted = examiner.limits.stack_kb;
    if let Some(most) = stack_ceiling_kb().filter(|&most| most < wanted) {
        notes.push(format!(
            "the stack could not be raised to {wanted} KB: this system allows {most} KB"
        ));
    }
    if outcome.failure.as_ref().is_some_and(|own| own.run.status == Status::CpuTimeExceeded) {
        notes.push("--time-factor gives a slow language or machine more time".into());
    } else if outcome.verdict() == Verdict::MemoryLimitExceeded && examiner.allowance.is_some() {
        notes.push("--memory-factor gives a language with a runtime more memory".into());
    }
    if outcome.verdict() != Verdict::Accepted {
        return notes;
    }
    if outcome.stages.iter().any(|stage| stage.passed < stage.total) {
        notes.push("some stages ran out of time: --full runs every file".into());
    }
    if is_only_stored(examiner.marker.problem, outcome) {
        notes.push(NO_REFEREE.into());
    }
    notes
}

fn is_only_stored(problem: &Problem, outcome: &Outcome) -> bool {
    !problem.has_referee() && outcome.stages.iter().all(|stage| stage.stage != "stress")
}

fn share(part: usize, total: usize) -> String {
    if part == total { total.to_string() } else { format!("{part} of {total}") }
}

fn milliseconds(usage: Usage) -> String {
    format!("{:.1} ms", usage.milliseconds())
}

fn kilobytes(memory: Option<u64>) -> String {
    memory.map_or("? KB".into(), |memory| format!("{memory} KB"))
}
