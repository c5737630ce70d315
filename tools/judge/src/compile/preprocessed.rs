//! A C or C++ file as its compiler sees it: with macros replaced, and without the comments and the
//! lines that `#if` leaves out.

use std::fs;

use catalogue::lossy_text_of;
use regex_lite::Regex;

use super::error::BuildError;
use super::pattern::pattern;
use super::recipe::Recipe;
use crate::runner::Runner;

/// Looks for `wanted` in the file's own lines, and gives the text that matches.
/// The preprocessor is slow, so it runs only if the file mentions `word`.
pub fn find(
    recipe: &Recipe,
    runner: &Runner,
    word: &str,
    wanted: &Regex,
) -> Result<Option<String>, BuildError> {
    if !recipe.source.text.contains(word) {
        return Ok(None);
    }
    // `-dI` keeps each `#include`.
    let output = recipe.with_flags(["-E", "-dI"]).attempt(runner)?.into_program()?.path;
    let text = lossy_text_of(&fs::read(output)?);

    let own_name = recipe.source.file.file_name().unwrap_or_default().to_string_lossy();
    let line_marker = pattern(r#"^# \d+ "(?<file>.*)""#);
    let mut is_own = false;
    let mut own_lines = Vec::new();
    for line in text.lines() {
        if line.starts_with("# ")
            && let Some(marker) = line_marker.captures(line)
        {
            is_own = marker["file"].ends_with(own_name.as_ref());
        } else if is_own {
            own_lines.push(line);
        }
    }
    Ok(wanted.find(&own_lines.join("\n")).map(|found| found.as_str().to_owned()))
}
