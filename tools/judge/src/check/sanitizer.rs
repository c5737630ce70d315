//! Running a C or C++ program once more under the sanitizers, and reading what they say about its
//! lines.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use regex_lite::{Regex, escape};

use super::stage::{Stage, StageKind};
use crate::compile::Build;
use crate::data::Case;
use crate::judging::{TestResult, Tester, Verdict};
use crate::referee::{Kind, Referee};
use crate::runner::Limits;

/// Leaks harm nobody on a judge. An abort or a trap is traced to its line, like any other fault.
const ENVIRONMENT: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
const CPU_TIME: Duration = Duration::from_secs(3);
const MEMORY_KB: u64 = 4 << 20;
const MOST_SHOWN: usize = 3;
const OVERRUN: &str = "it reads or writes outside an array. That may go unnoticed here, and still \
                       fail on the judge";
/// The assertions of the C++ library that an index or an empty container breaks.
const CONTAINER_ASSERTIONS: [&str; 3] = ["__n < this->size()", "__pos <= size()", "empty()"];

/// A program that is built with the sanitizers.
pub struct Sanitizer<'a> {
    ordinary: &'a Tester<'a>,
    tester: Tester<'a>,
    /// The user's file, as the sanitizers name it.
    file: &'a Path,
}

/// A case on which the sanitizers saw something.
pub struct Sighting {
    pub stage: StageKind,
    /// A run of the ordinary build. For an overrun on a legal input, it is a Runtime Error.
    pub result: TestResult,
    /// Each starts with its line number.
    pub faults: Vec<String>,
}

/// One report of a sanitizer.
struct Fault {
    line: String,
    description: String,
    /// It is an access outside an array or a container.
    is_overrun: bool,
}

impl<'a> Sanitizer<'a> {
    /// `None` if the program is not C or C++, or cannot be built with the sanitizers.
    pub fn build(ordinary: &'a Tester<'a>, build: &'a Build) -> Option<Self> {
        let mut tester = ordinary.clone();
        tester.program = build.sanitized(ordinary.runner)?;
        tester.program.environment.extend(&ordinary.program.environment);
        tester.program.environment.extend(ENVIRONMENT);
        // The sanitizers need several times the stack and the memory.
        let stack_kb = (4 * ordinary.limits.stack_kb).clamp(64 << 10, 1 << 20);
        tester.limits = Limits { stack_kb, ..Limits::new(CPU_TIME, MEMORY_KB) };
        Some(Self { ordinary, tester, file: build.c_file()? })
    }

    /// The faults behind a failure of the ordinary build.
    pub fn explain(&self, failure: &TestResult) -> Result<Vec<String>> {
        let result = self.tester.test(failure.case.clone())?;
        let has_ended =
            matches!(failure.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        Ok(shown(&self.faults(&result.run.errors, has_ended)?))
    }

    /// Runs cases that the ordinary build passed, until `cpu_time` is spent. It gives an overrun on
    /// a legal input if there is one, and otherwise the first fault of any kind.
    pub fn search(
        &self,
        stages: &[Stage],
        referee: Option<&Referee>,
        cpu_time: Duration,
    ) -> Result<Option<Sighting>> {
        let mut spent = Duration::ZERO;
        let mut first = None;
        for (stage, case) in telling_cases(stages)? {
            let run = self.tester.test(case.clone())?.run;
            let faults = self.faults(&run.errors, true)?;
            let is_overrun = faults.iter().any(|fault| fault.is_overrun);
            let is_rejected = is_overrun && is_legal(case, referee)?;
            if is_rejected || (first.is_none() && !faults.is_empty()) {
                let mut result = self.ordinary.test(case.clone())?;
                result.verdict = Verdict::Accepted;
                if is_rejected {
                    result.verdict = Verdict::RuntimeError;
                    result.cause = OVERRUN.to_owned();
                }
                first = Some(Sighting { stage, result, faults: shown(&faults) });
            }
            spent += run.usage.cpu_time;
            if is_rejected || spent > cpu_time {
                break;
            }
        }
        Ok(first)
    }

    /// Each report in `errors`, with the first line of the user's file that it mentions.
    /// `has_ended` says whether the ordinary build came to its end on the same input.
    fn faults(&self, errors: &str, has_ended: bool) -> Result<Vec<Fault>> {
        let reports = Regex::new(
            r"(?m)^.*(?:runtime error: (?<undefined>.*)|ERROR: AddressSanitizer: (?<address>[\w-]+))",
        )?;
        let places = Regex::new(&format!(r"{}:(\d+)", escape(&self.file.to_string_lossy())))?;
        let mut faults = Vec::new();
        for report in reports.captures_iter(errors) {
            let start = report.get(0).expect("the whole match").start();
            let kind = report.name("undefined").or(report.name("address")).expect("one matched");
            // Then only the sanitizer's own frames were too large.
            if has_ended && kind.as_str() == "stack-overflow" {
                continue;
            }
            if let Some(place) = places.captures_at(errors, start) {
                faults.push(Fault::new(&place[1], kind.as_str(), errors));
            }
        }
        Ok(faults)
    }
}

impl Fault {
    fn new(line: &str, kind: &str, errors: &str) -> Self {
        let is_from_library = |text: &str| text.contains("/include/") && text.contains("Assertion");
        let breaks = |text: &str| CONTAINER_ASSERTIONS.iter().any(|sign| text.contains(sign));
        let is_bad_index = errors.lines().any(|text| is_from_library(text) && breaks(text));
        let (description, is_overrun) = match kind {
            "stack-overflow" => ("endless recursion, or one that is too deep for the stack", false),
            "ABRT" if is_bad_index => ("an index is outside its container", true),
            "ABRT" => {
                ("the program aborts, after a failed assertion or an uncaught exception", false)
            }
            "SEGV" => {
                ("it reads or writes memory that is not its own", !errors.contains("null pointer"))
            }
            _ if kind.contains("-buffer-") || kind == "container-overflow" => {
                ("it reads or writes outside an array", true)
            }
            _ => (kind, kind.contains("out of bounds")),
        };
        Self { line: line.to_owned(), description: description.to_owned(), is_overrun }
    }
}

/// The first few faults, one for each line. Overruns come first.
fn shown(faults: &[Fault]) -> Vec<String> {
    faults
        .iter()
        .sorted_by_key(|fault| !fault.is_overrun)
        .unique_by(|fault| &fault.line)
        .take(MOST_SHOWN)
        .map(|fault| format!("line {}: {}", fault.line, fault.description))
        .collect()
}

/// The cases that are the most likely to fill an array come first.
fn telling_cases<'a>(stages: &'a [Stage]) -> Result<Vec<(StageKind, &'a Case)>> {
    let mut cases = Vec::new();
    for stage in stages.iter().rev().filter(|stage| stage.kind.is_sanitized()) {
        cases.extend(stage.cases()?.iter().map(|case| (stage.kind, case)));
    }
    // Large files are slow under the sanitizers, so the longest stands for them all.
    for stage in stages.iter().filter(|stage| stage.kind == StageKind::Generated(Kind::Large)) {
        let longest = stage.cases()?.iter().max_by_key(|case| case.input.len());
        cases.extend(longest.map(|case| (stage.kind, case)));
    }
    Ok(cases)
}

/// Without a referee, the user's inputs are taken to be legal.
fn is_legal(case: &Case, referee: Option<&Referee>) -> Result<bool> {
    match referee {
        Some(referee) => Ok(referee.fault(&case.input)?.is_none()),
        None => Ok(true),
    }
}
