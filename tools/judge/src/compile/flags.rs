//! The compiler's arguments that depend on the judge.

use std::ffi::OsString;

use catalogue::Profile;

use super::language::Language;
use super::standard::Standard;

/// The warnings that may explain a failure, without those that are about style.
const WARNINGS: [&str; 8] = [
    "-Wall",
    "-Wno-unused",
    "-Wno-unused-result",
    "-Wno-sign-compare",
    "-Wno-comment",
    "-Wno-misleading-indentation",
    "-Wno-unknown-pragmas",
    "-Wno-char-subscripts",
];
const WINDOWS_TYPES: [&str; 2] = ["-D__int64=long long", "-D_int64=long long"];
/// With old compilers, `<iostream>` and other headers brought these in.
const OLD_HEADERS: [&str; 6] = ["algorithm", "cctype", "climits", "cstdio", "cstdlib", "cstring"];

/// What every build for this judge gets.
pub fn of_judge(language: Language, judge: &Profile) -> Vec<OsString> {
    let mut flags = Vec::new();
    match language {
        Language::C | Language::Cpp => {
            flags.extend(WARNINGS.map(OsString::from));
            flags.extend(judge.macros.iter().map(|name| format!("-D{name}").into()));
            // The judges' processors are x86, so the flag imitates nothing on another one.
            if judge.is_native && cfg!(target_arch = "x86_64") {
                flags.push("-march=native".into());
            }
            if judge.is_windows {
                flags.extend(WINDOWS_TYPES.map(OsString::from));
            }
        }
        Language::Rust => {
            flags.push(format!("-Copt-level={}", judge.rust_opt_level()).into());
            flags.extend(judge.rust.iter().flat_map(|rust| rust.flags).map(OsString::from));
        }
        Language::Pascal => flags.extend(judge.pascal_flags.iter().map(OsString::from)),
        Language::Python | Language::Java => {}
    }
    flags
}

/// What makes this machine's compiler for C or C++ as forgiving as the judge's, given what it said
/// about a first build.
pub fn to_forgive(
    standard: &Standard,
    judge: &Profile,
    messages: &str,
    has_failed: bool,
) -> Vec<OsString> {
    let mut flags = Vec::new();
    if has_failed && judge.is_old && standard.language() == Language::Cpp {
        flags.extend(OLD_HEADERS.map(|header| format!("--include={header}").into()));
    }
    // The compilers that go with the older standards let any text stand inside `#if 0`.
    if !standard.is_recent() && messages.contains("extended character") {
        flags.push("-fno-extended-identifiers".into());
    }
    // Only a new optimiser punishes a missing `return`.
    if judge.is_old && messages.contains("-Wreturn-type") {
        flags.push("-O0".into());
    }
    flags
}
