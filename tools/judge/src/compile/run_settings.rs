//! What a judge changes for one language when it runs a program.

use std::fs;

use anyhow::Result;
use catalogue::{Library, Profile};

use super::build::Build;
use super::error::BuildError;
use super::language::Language;
use super::pattern::pattern;
use super::recipe::Recipe;
use super::source::Source;
use super::{java, preprocessed};
use crate::runner::Runner;

/// `recipe` is the one that has made `build`.
pub fn apply(
    build: &mut Build,
    recipe: &Recipe,
    runner: &Runner,
    judge: &Profile,
) -> Result<(), BuildError> {
    let source = &recipe.source;
    if source.language == Language::Java {
        build.program.arguments.splice(0..0, judge.java.flags.iter().map(Into::into));
        build.program.time_factor = Some(judge.java.time_factor);
        if java::has_package(&source.text) {
            build.warnings.push("most judges cannot run a class in a `package`".into());
        }
    } else if source.language == Language::Python {
        hide_packages(source, judge)?;
    } else if source.language.is_c_or_cpp() {
        build.program.stack_kb = judge.c_stack_kb;
        if judge.has_visual_cpp
            && let Some(kb) = requested_stack_kb(recipe, runner)?
        {
            build.program.stack_kb = Some(kb);
            build.notes.push("only Visual C++ obeys the `/STACK` pragma, so submit to that".into());
        }
    }
    Ok(())
}

/// Python looks beside the program first, so a module there hides the one that is installed.
fn hide_packages(source: &Source, judge: &Profile) -> Result<()> {
    for name in judge.python_lacks.iter().flat_map(Library::names) {
        let text = format!("raise ModuleNotFoundError(\"No module named '{name}'\")");
        fs::write(source.folder.path().join(format!("{name}.py")), text)?;
    }
    Ok(())
}

/// The size in `#pragma comment(linker, "/STACK:102400000")`.
fn requested_stack_kb(recipe: &Recipe, runner: &Runner) -> Result<Option<u64>, BuildError> {
    let pragma = pattern(r#"#\s*pragma\s+comment\s*\(\s*linker\s*,\s*"/(?i:STACK):\w+"#);
    let Some(line) = preprocessed::find(recipe, runner, "linker", &pragma)? else {
        return Ok(None);
    };
    let size = line.rsplit(':').next().unwrap_or_default();
    let bytes = match size.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16),
        None => size.parse(),
    };
    // Windows has no larger stack, and the sanitizers multiply the size.
    Ok(bytes.ok().map(|bytes| (bytes / 1024).clamp(1 << 10, 2 << 20)))
}
