//! Telling a program's fault from a library that the judge has and this machine lacks.

use anyhow::{Result, bail};
use catalogue::Profile;

use super::language::Language;
use super::pattern::pattern;

// How compilers and interpreters say that they cannot find something.
const HEADERS: [&str; 2] =
    [r"fatal error: (\S+): No such file", r"fatal error: '(\S+)' file not found"];
const FUNCTIONS: [&str; 3] = [
    r"error: \W(\w+)\W was not declared",
    r"undeclared (?:identifier|function) '(\w+)'",
    r"undefined reference to `(\w+)'",
];
const CRATES: [&str; 2] = [r"unresolved imports? `(\w+)`", r"crate (?:or module |for )?`(\w+)`"];
const MODULES: [&str; 1] = [r"ModuleNotFoundError: No module named '(\w+)'"];

/// `messages` come from a build or a run that failed.
pub fn ensure_nothing_is_missing(
    messages: &str,
    language: Language,
    judge: &Profile,
) -> Result<()> {
    let (names, libraries) = match language {
        Language::C | Language::Cpp => {
            let mut names = names_in(messages, &FUNCTIONS);
            names.extend(missing_headers(messages).iter().map(|header| format!("<{header}>")));
            (names, Some(judge.c_libraries))
        }
        Language::Rust => (names_in(messages, &CRATES), judge.rust.map(|rust| rust.libraries)),
        Language::Python => (names_in(messages, &MODULES), judge.python),
        Language::Java | Language::Pascal => return Ok(()),
    };
    for library in libraries.unwrap_or_default() {
        if let Some(name) = names.iter().find(|name| library.provides(name)) {
            bail!(
                "{} has {}, but this machine lacks `{name}`: {}",
                judge.name,
                library.title,
                library.how_to_get
            );
        }
    }
    Ok(())
}

pub fn missing_headers(messages: &str) -> Vec<String> {
    names_in(messages, &HEADERS)
}

fn names_in(messages: &str, complaints: &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    for complaint in complaints {
        names.extend(pattern(complaint).captures_iter(messages).map(|found| found[1].to_owned()));
    }
    names
}
