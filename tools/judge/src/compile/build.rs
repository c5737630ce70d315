//! A program, and what was learnt while building it.

use std::path::Path;

use super::language::Language;
use super::pattern::pattern;
use super::recipe::Recipe;
use crate::program::Program;
use crate::runner::Runner;

/// Without optimisation the lines are exact, and a recursion stays a recursion. `-g1` records
/// only the lines, which is much quicker than `-g`.
const SANITIZER_FLAGS: [&str; 3] = ["-O0", "-g1", "-fsanitize=address,undefined"];

#[derive(Default)]
pub struct Build {
    pub program: Program,
    /// What to pick on the judge, and how the build differs from the judge's.
    pub notes: Vec<String>,
    /// Why the judge may refuse the file.
    pub warnings: Vec<String>,
    /// What the compiler said.
    pub messages: String,
    /// `None` for a program that came as an executable.
    pub(super) recipe: Option<Recipe>,
}

impl Build {
    /// `None` for a program that came as an executable.
    pub fn language(&self) -> Option<Language> {
        Some(self.recipe.as_ref()?.source.language)
    }

    /// For C and C++: the name of the file as the compiler's messages give it.
    pub fn c_file(&self) -> Option<&Path> {
        Some(&self.c_recipe()?.source.file)
    }

    /// The same program under the sanitizers, if it is C or C++ and the compiler has them.
    pub fn sanitized(&self, runner: &Runner) -> Option<Program> {
        let mut recipe = self.c_recipe()?.with_flags(SANITIZER_FLAGS);
        recipe.flags.push(container_checks(&recipe.source.text).into());
        if recipe.source.language == Language::C {
            // Without optimisation, C needs this to link a function that is only marked `inline`.
            recipe.flags.push("-fgnu89-inline".into());
        }
        recipe.attempt(runner).ok()?.program
    }

    fn c_recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref().filter(|recipe| recipe.source.language.is_c_or_cpp())
    }
}

impl From<Program> for Build {
    fn from(program: Program) -> Self {
        Self { program, ..Self::default() }
    }
}

/// The library's assertions see the most, but they stop at `sort(&a[0], &a[n])`, which touches
/// nothing outside the vector. In a file with such a range, only real accesses are watched.
fn container_checks(text: &str) -> &'static str {
    let first_two_arguments = pattern(r"\(\s*&\s*(\w+)\s*\[[^;&]*\]\s*,\s*&\s*(\w+)\s*\[");
    let has_range = first_two_arguments.captures_iter(text).any(|names| names[1] == names[2]);
    if has_range && text.contains("vector") {
        "-D_GLIBCXX_SANITIZE_VECTOR"
    } else {
        "-D_GLIBCXX_ASSERTIONS"
    }
}
