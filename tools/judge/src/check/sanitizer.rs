//! Running a C or C++ program once more under the sanitizers, and reading what they and the
//! compiler say about its lines.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use regex_lite::{Regex, escape};

use super::stage::Stage;
use crate::compile::Build;
use crate::judging::{TestResult, Tester, Verdict};
use crate::runner::Limits;

/// Leaks harm nobody on a judge. An abort or a trap is traced to its line, like any other fault.
const ENVIRONMENT: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
const CPU_TIME: Duration = Duration::from_secs(3);
const MEMORY_KB: u64 = 4 << 20;
const MOST_SHOWN: usize = 3;

/// A program that is built with the sanitizers.
pub struct Sanitizer<'a> {
    tester: Tester<'a>,
    /// The user's file, as the sanitizers name it.
    file: &'a Path,
}

/// A case on which the sanitizers saw something.
pub struct Sighting {
    pub result: TestResult,
    /// Each starts with its line number.
    pub faults: Vec<String>,
}

impl<'a> Sanitizer<'a> {
    /// `None` if the program is not C or C++, or cannot be built with the sanitizers.
    pub fn build(ordinary: &Tester<'a>, build: &'a Build) -> Option<Self> {
        let mut tester = ordinary.clone();
        tester.program = build.sanitized(ordinary.runner)?;
        tester.program.environment.extend(&ordinary.program.environment);
        tester.program.environment.extend(ENVIRONMENT);
        // The sanitizers need several times the stack and the memory.
        let stack_kb = (4 * ordinary.limits.stack_kb).clamp(64 << 10, 1 << 20);
        tester.limits = Limits { stack_kb, ..Limits::new(CPU_TIME, MEMORY_KB) };
        Some(Self { tester, file: build.c_file()? })
    }

    /// The faults behind a failure of the ordinary build.
    pub fn explain(&self, failure: &TestResult) -> Result<Vec<String>> {
        let result = self.tester.test(failure.case.clone())?;
        let has_ended =
            matches!(failure.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        self.faults(&result.run.errors, has_ended)
    }

    /// Looks for a fault on cases that the ordinary build passed, until `budget` is spent.
    pub fn search(&self, stages: &[Stage], budget: Duration) -> Result<Option<Sighting>> {
        let mut spent = Duration::ZERO;
        // The later stages are the more likely to fill an array.
        for stage in stages.iter().rev().filter(|stage| stage.kind.is_sanitized()) {
            for case in stage.cases()? {
                let result = self.tester.test(case.clone())?;
                let faults = self.faults(&result.run.errors, true)?;
                if !faults.is_empty() {
                    return Ok(Some(Sighting { result, faults }));
                }
                spent += result.run.usage.cpu_time;
                if spent > budget {
                    return Ok(None);
                }
            }
        }
        Ok(None)
    }

    /// Each report in `errors`, with the first line of the user's file that it mentions.
    /// `has_ended` says whether the ordinary build came to its end on the same input.
    fn faults(&self, errors: &str, has_ended: bool) -> Result<Vec<String>> {
        let reports = Regex::new(
            r"(?m)^.*(?:runtime error: (?<undefined>.*)|ERROR: AddressSanitizer: (?<address>[\w-]+))",
        )?;
        let places = Regex::new(&format!(r"{}:(\d+)", escape(&self.file.to_string_lossy())))?;
        let mut lines = Vec::new();
        let mut faults = Vec::new();
        for report in reports.captures_iter(errors) {
            let start = report.get(0).expect("the whole match").start();
            let kind = report.name("undefined").or(report.name("address")).expect("one matched");
            // Then only the sanitizer's own frames were too large.
            if has_ended && kind.as_str() == "stack-overflow" {
                continue;
            }
            let Some(place) = places.captures_at(errors, start) else { continue };
            let line = place[1].to_owned();
            if !lines.contains(&line) {
                faults.push(format!("line {line}: {}", in_plain_words(kind.as_str(), errors)));
                lines.push(line);
            }
        }
        faults.truncate(MOST_SHOWN);
        Ok(faults)
    }
}

fn in_plain_words<'a>(kind: &'a str, errors: &str) -> &'a str {
    match kind {
        "stack-overflow" => "endless recursion, or one that is too deep for the stack",
        "ABRT" if errors.contains("__n < this->size()") => "an index is outside its container",
        "ABRT" => "the program aborts, after a failed assertion or an uncaught exception",
        "SEGV" => "it reads or writes memory that is not its own",
        _ if kind.ends_with("buffer-overflow") => "it reads or writes outside an array",
        _ => kind,
    }
}

/// The first of the compiler's warnings about the user's C or C++ file.
pub fn compiler_warnings(build: &Build) -> Result<Vec<String>> {
    let Some(file) = build.c_file() else { return Ok(Vec::new()) };
    let file = escape(&file.to_string_lossy());
    let warnings = Regex::new(&format!(r"{file}:(?<line>\d+):\d+: warning: (?<text>.*)"))?;
    let first = warnings.captures_iter(&build.messages).take(MOST_SHOWN);
    Ok(first.map(|warning| format!("line {}: {}", &warning["line"], &warning["text"])).collect())
}
