//! What may explain a failure: its usual causes, the compiler's warnings and the editorial's traps.

use std::fs;

use anyhow::Result;
use catalogue::{Problem, read_text};
use memchr::memmem;
use regex_lite::{Regex, escape};

use crate::compile::Build;
use crate::judging::{TestResult, Tester, Verdict};
use crate::paths::from_here;

const MOST_WARNINGS: usize = 3;

const FILES: &str = "it opens a file, but the judge uses standard input and output: remove \
                     `freopen`. `#ifndef ONLINE_JUDGE` hides it from most judges, but not all";
const SMALL_STACK: &str = "it passes with a larger stack than this judge gives: make large arrays \
                           global, and avoid deep recursion";
const PAUSE: &str = "remove `system(\"pause\")`: a judge may forbid it, or wait for ever";
const I64: &str = "`%I64d` works only on Windows: write `%lld`";
const NOT_UTF8: &str = "the file is not UTF-8: save it as UTF-8";
const RECURSION: &str = "this is endless recursion, or one that is too deep for the stack";

/// What a compiler or a crashing program may say, and what that means.
const MEANINGS: [(&str, &str); 8] = [
    ("__int64", "`__int64` exists only on Windows, where it is built in: write `long long`"),
    ("null character", NOT_UTF8),
    ("null bytes", NOT_UTF8),
    ("Non-UTF-8 code", NOT_UTF8),
    ("has overflowed its stack", RECURSION),
    ("StackOverflowError", RECURSION),
    ("RecursionError", "this is endless recursion, or it needs `sys.setrecursionlimit`"),
    ("FileNotFound", "it opens a file, but the judge uses standard input and output"),
];

pub fn of_messages(messages: &str) -> Option<&'static str> {
    MEANINGS.into_iter().find(|(sign, _)| messages.contains(sign)).map(|(_, hint)| hint)
}

/// Tries a crash again with an ample stack, if the judge's is a small one.
pub fn of_stack(tester: &Tester, failure: &TestResult) -> Result<Option<&'static str>> {
    if failure.verdict != Verdict::RuntimeError || tester.program.stack_kb.is_none() {
        return Ok(None);
    }
    let mut roomy = tester.clone();
    roomy.limits.stack_kb = roomy.limits.memory_kb;
    let is_cured = roomy.test(failure.case.clone())?.verdict == Verdict::Accepted;
    Ok(is_cured.then_some(SMALL_STACK))
}

/// These are looked for in the executable, which has no comments and nothing that `#if` left out.
/// Opening a file is blamed only if the program `fails_at_once`, since the code may never run.
pub fn of_executable(build: &Build, fails_at_once: bool) -> Vec<&'static str> {
    let mut hints = Vec::new();
    if build.c_file().is_none() {
        return hints;
    }
    let code = fs::read(&build.program.path).unwrap_or_default();
    let has = |sign: &str| memmem::find(&code, sign.as_bytes()).is_some();
    if fails_at_once && (has("freopen") || has("basic_ifstream")) {
        hints.push(FILES);
    }
    if has("system\0") && (has("pause\0") || has("PAUSE\0")) {
        hints.push(PAUSE);
    }
    if has("%I64") {
        hints.push(I64);
    }
    hints
}

/// The first of the compiler's warnings about the user's C or C++ file.
pub fn compiler_warnings(build: &Build) -> Result<Vec<String>> {
    let Some(file) = build.c_file() else { return Ok(Vec::new()) };
    let file = escape(&file.to_string_lossy());
    let warnings = Regex::new(&format!(r"{file}:(?<line>\d+):\d+: warning: (?<text>.*)"))?;
    let first = warnings.captures_iter(&build.messages).take(MOST_WARNINGS);
    Ok(first.map(|warning| format!("line {}: {}", &warning["line"], &warning["text"])).collect())
}

/// A link to the editorial's traps, if it has any.
pub fn traps(problem: &Problem) -> Option<String> {
    let file = problem.folder.join("editorial.md");
    let has_traps = read_text(&file).ok()?.lines().any(|line| line.trim_end() == "## Traps");
    if has_traps { Some(format!("{}#traps", from_here(&file).display())) } else { None }
}
