//! Why a judge would refuse a file that builds here.

use catalogue::{Profile, Refused};
use regex_lite::escape;

use super::error::BuildError;
use super::java::{self, MAIN_CLASS};
use super::language::Language;
use super::pattern::pattern;
use super::preprocessed;
use super::recipe::Recipe;
use crate::runner::Runner;

/// A copy that stands alone cannot find a neighbour, but it can still find a whole path.
const INCLUDE_BY_PATH: &str = r#"(?m)^\s*#\s*include\s*["<](/|[A-Za-z]:)"#;

pub fn ensure_is_short(bytes: usize, judge: &Profile) -> Result<(), BuildError> {
    match judge.source_bytes {
        Some(most) if bytes > most => {
            refuse(format!("the file has {bytes} bytes, and {} takes {most}", judge.name))
        }
        _ => Ok(()),
    }
}

/// `recipe` is the one that has built the file, and `messages` are what the compiler said.
pub fn ensure_is_allowed(
    recipe: &Recipe,
    messages: &str,
    runner: &Runner,
    judge: &Profile,
) -> Result<(), BuildError> {
    let name = judge.name;
    let source = &recipe.source;
    if let Some(classes) = &source.classes
        && judge.java.needs_main_class
        && (!classes.are_main() || java::has_package(&source.text))
    {
        return refuse(format!("{name} needs a class called `{MAIN_CLASS}`, and no `package`"));
    }
    if !source.language.is_c_or_cpp() {
        return Ok(());
    }
    for &refused in judge.refuses {
        if holds(recipe, messages, runner, refused)? {
            return refuse(format!("{name} refuses {refused}"));
        }
    }
    let by_path = pattern(INCLUDE_BY_PATH);
    if by_path.is_match(&source.text)
        && preprocessed::find(recipe, runner, "include", &by_path)?.is_some()
    {
        return refuse("a judge takes one file, and this one includes another by its path".into());
    }
    Ok(())
}

/// Whether the judge takes this language at all. If not, the user is only practising.
pub fn is_offered(language: Language, judge: &Profile) -> bool {
    match language {
        Language::C => !judge.c.is_empty(),
        Language::Rust => judge.rust.is_some(),
        Language::Python => judge.python.is_some(),
        Language::Cpp | Language::Java | Language::Pascal => true,
    }
}

fn refuse(reason: String) -> Result<(), BuildError> {
    Err(BuildError::Compile { messages: reason })
}

fn holds(
    recipe: &Recipe,
    messages: &str,
    runner: &Runner,
    refused: Refused,
) -> Result<bool, BuildError> {
    // Each pattern comes with a word without which a file cannot hold it.
    let (word, wanted) = match refused {
        Refused::Syntax { warning, .. } => {
            return Ok(messages.replace(['\'', '‘', '’'], "").contains(warning));
        }
        Refused::Header(name) => (name, format!(r#"(?m)^\s*#\s*include\s*["<]{}"#, escape(name))),
        Refused::Pragma(words) => {
            let last_word = words.rsplit(' ').next().unwrap_or(words);
            (last_word, format!(r"(?m)^\s*#\s*pragma\s+{}", words.replace(' ', r"\s+")))
        }
        Refused::Attribute(name) => {
            let earlier_attributes = r"([^()]|\([^()]*\))*";
            let start = format!(r"__attribute(__)?\s*\(\s*\({earlier_attributes}|gnu\s*::\s*");
            (name, format!(r"({start})\b(__)?{name}(__)?\s*\("))
        }
        Refused::Type(name) => (name, format!(r"\b{name}")),
    };
    Ok(preprocessed::find(recipe, runner, word, &pattern(&wanted))?.is_some())
}
