//! The usual causes of a failure, and the editorial's traps.

use judge::prelude::*;
use judge::program::Build;
use memchr::memmem;

use super::failure::shell_word;

const FILES: &str = "it opens a file, but the judge uses standard input and output: remove \
                     `freopen`, or put it inside `#ifndef ONLINE_JUDGE`";
const PAUSE: &str = "remove `system(\"pause\")`: a judge may forbid it, or wait for ever";
const I64: &str = "`%I64d` works only on Windows, and this judge uses Linux: write `%lld`";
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

/// These are looked for in the executable, which has no comments and nothing that `#if` left out.
pub fn of_executable(build: &Build, fails_at_once: bool) -> impl Iterator<Item = &'static str> {
    let code = build.c_file().and_then(|_| fs::read(&build.program.path).ok()).unwrap_or_default();
    let has = |sign: &str| memmem::find(&code, sign.as_bytes()).is_some();
    let hints = [
        (fails_at_once && (has("freopen") || has("basic_ifstream")), FILES),
        (has("system\0") && (has("pause\0") || has("PAUSE\0")), PAUSE),
        (has("%I64"), I64),
    ];
    hints.into_iter().filter_map(|(applies, hint)| applies.then_some(hint))
}

/// The item of the editorial that cites this stored case, and where it stands.
pub fn trap(problem: &Problem, case: &str) -> Option<String> {
    let file = problem.folder.join("README.md");
    let editorial = fs::read_to_string(&file).ok()?;
    let traps = editorial.find("\n## Traps")?;
    let link = traps + editorial[traps..].find(&format!("/{case}.in)"))?;
    let start = traps + editorial[traps..link].rfind("\n- ")? + 1;
    let markup = Regex::new(r"\*\*|\[|\]\([^)\s]*\)?|\n ").ok()?;
    let item = markup.replace_all(&editorial[start + 2..link], "");
    let sentence = item.split(". ").next()?.split(": ").next()?;
    let line = editorial[..start].lines().count() + 1;
    Some(format!("this case tests \"{sentence}\": see {}:{line}", shell_word(&file)))
}
