//! Running a C or C++ program once more under the sanitizers, and reading what they and the
//! compiler say about its lines.

use regex_lite::escape;

use super::Trial;
use crate::prelude::*;

/// Leaks harm nobody on a judge. An abort or a trap is traced to its line, like any other fault.
const OPTIONS: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];
const CPU_TIME: Duration = Duration::from_secs(3);
const MOST_FAULTS: usize = 3;

/// The first of `cases` on which the sanitizers find faults, with those faults in words. `failure`
/// is the verdict of the ordinary build. It gives up when `budget` is spent.
pub fn sanitize(
    examiner: &Examiner,
    (program, file): (Program, &Path),
    cases: impl IntoIterator<Item = Case>,
    failure: Option<Verdict>,
    mut budget: Duration,
) -> Result<Option<(Trial, Vec<String>)>> {
    // The sanitizers need several times the stack and the memory.
    let stack_kb = (4 * examiner.limits.stack_kb).clamp(64 << 10, 1 << 20);
    let limits = Limits { stack_kb, ..Limits::new(CPU_TIME, 4 << 20) };
    let mut sanitized = Examiner { limits, program, ..*examiner };
    sanitized.program.environment = [&examiner.program.environment, OPTIONS].concat();
    let has_ended =
        matches!(failure, None | Some(Verdict::WrongAnswer | Verdict::PresentationError));
    for case in cases {
        let trial = sanitized.examine(case)?;
        let faults = faults(&trial.run.errors, file, has_ended)?;
        if !faults.is_empty() {
            return Ok(Some((trial, faults)));
        }
        let Some(rest) = budget.checked_sub(trial.run.usage.cpu_time) else { break };
        budget = rest;
    }
    Ok(None)
}

/// Each report, with the first line of the user's file that it mentions.
fn faults(errors: &str, file: &Path, has_ended: bool) -> Result<Vec<String>> {
    let report = Regex::new(r"(?m)^.*(?:runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+))")?;
    let place = Regex::new(&format!(r"{}:(\d+)", escape(&file.to_string_lossy())))?;
    let faults = report.captures_iter(errors).filter_map(|found| {
        let line = place.captures_at(errors, found.get(0)?.start())?.get(1)?.as_str();
        let what = match found.get(1).or(found.get(2))?.as_str() {
            // If the ordinary build came to its end, only the sanitizer's own frames were too large.
            "stack-overflow" if has_ended => return None,
            "stack-overflow" => "endless recursion, or one that is too deep for the stack",
            "ABRT" if errors.contains("__n < this->size()") => "an index is outside its container",
            "ABRT" => "the program aborts, after a failed assertion or an uncaught exception",
            "SEGV" => "it reads or writes memory that is not its own",
            kind if kind.ends_with("buffer-overflow") => "it reads or writes outside an array",
            other => other,
        };
        Some((line, format!("line {line}: {what}")))
    });
    Ok(faults.unique_by(|fault| fault.0).map(|fault| fault.1).take(MOST_FAULTS).collect())
}

/// The first of the compiler's warnings about the user's file.
pub fn compiler_warnings(messages: &str, file: &Path) -> Result<Vec<String>> {
    let pattern = format!(r"{}:(\d+):\d+: warning: (.*)", escape(&file.to_string_lossy()));
    let warning = Regex::new(&pattern)?;
    let found = warning.captures_iter(messages).map(|own| format!("line {}: {}", &own[1], &own[2]));
    Ok(found.take(MOST_FAULTS).collect())
}
