//! Building one source file as its judge would.

use std::fs;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use catalogue::{Catalogue, Judge, Profile, read_bytes};

use super::build::Build;
use super::error::BuildError;
use super::language::Language;
use super::missing::{ensure_nothing_is_missing, missing_headers};
use super::recipe::Recipe;
use super::source::Source;
use super::standard::Standard;
use super::standard_search::StandardSearch;
use super::workspace::library_flags;
use super::{crates, flags, refusals, run_settings, rustc};
use crate::program::{Program, Runtime};
use crate::runner::Runner;

pub struct Compiler<'a> {
    catalogue: &'a Catalogue,
    runner: &'a Runner,
    judge: Profile,
    /// The standard that the user chose. It applies only to files of its own language.
    pub standard: Option<Standard>,
    /// For each run of the compiler.
    pub time_limit: Duration,
}

impl<'a> Compiler<'a> {
    pub fn new(catalogue: &'a Catalogue, runner: &'a Runner, judge: Judge) -> Self {
        let time_limit = Duration::from_secs(30);
        Self { catalogue, runner, judge: judge.profile(), standard: None, time_limit }
    }

    /// Builds a source file as if it were submitted. An executable is taken as it is.
    pub fn compile(&self, file: &Path) -> Result<Build, BuildError> {
        ensure_is_file(file)?;
        let Some(language) = Language::of(file) else {
            return Ok(Build::from(existing_executable(file)?));
        };
        let is_practice = !refusals::is_offered(language, &self.judge);
        let mut build = if is_practice && language == Language::Rust {
            // Nothing will be bundled, so it needs its modules and the real crates.
            self.compile_unrestricted(file)?
        } else {
            self.compile_submission(file, language, &read_bytes(file)?)?
        };
        if is_practice {
            let name = self.judge.name;
            let warning = format!("{name} takes no {}, so this is only practice", language.name());
            build.warnings.push(warning);
        }
        Ok(build)
    }

    /// Builds `bytes` as if they were submitted. Messages call them `file`.
    pub fn compile_submission(
        &self,
        file: &Path,
        language: Language,
        bytes: &[u8],
    ) -> Result<Build, BuildError> {
        let is_submitted = refusals::is_offered(language, &self.judge);
        if is_submitted {
            refusals::ensure_is_short(bytes.len(), &self.judge)?;
        }
        let mut recipe = self.judges_recipe(bytes, language)?;
        let mut difference = None;
        if language == Language::Rust {
            recipe.compiler = rustc::nearest_to(&self.judge)?;
            recipe.flags.extend(crates::flags(self.catalogue, &self.judge, &recipe)?);
            difference = rustc::difference(&recipe.compiler, &self.judge);
        }
        let mut build = match self.build_with_judges_long(&recipe, is_submitted) {
            Err(BuildError::Compile { messages }) => {
                ensure_nothing_is_missing(&messages, language, &self.judge)?;
                let mut lines = vec![recipe.source.with_name(&messages, file)];
                lines.extend(second_file_advice(&messages, file));
                lines.extend(difference);
                return Err(BuildError::Compile { messages: lines.join("\n") });
            }
            result => result?,
        };
        build.notes.extend(difference);
        if let Some(recipe) = build.recipe.clone() {
            refusals::ensure_is_allowed(&recipe, &build.messages, self.runner, &self.judge)?;
            run_settings::apply(&mut build, &recipe, self.runner, &self.judge)?;
            build.program.runtime = self.runtime(&recipe)?;
        }
        Ok(build)
    }

    /// Builds a file that will not be submitted, such as a helper. Nothing is refused, and it may
    /// use the files beside it, and in Rust the libraries of the workspace. An executable is taken
    /// as it is.
    pub fn compile_unrestricted(&self, file: &Path) -> Result<Build, BuildError> {
        ensure_is_file(file)?;
        let Some(language) = Language::of(file) else {
            return Ok(Build::from(existing_executable(file)?));
        };
        let mut recipe = self.judges_recipe(&read_bytes(file)?, language)?;
        let original = path::absolute(file)?;
        match language {
            Language::C | Language::Cpp => {
                // A helper reads standard input, even for a judge that lacks this macro.
                recipe.flags.push("-DONLINE_JUDGE".into());
                recipe.flags.extend(["-iquote".into(), original.with_file_name("").into()]);
            }
            Language::Rust => {
                recipe.source.file = original;
                recipe.flags.extend(library_flags(self.catalogue, &recipe.source.text)?);
            }
            Language::Python | Language::Pascal => recipe.source.file = original,
            Language::Java => {}
        }
        self.search(false).build(&recipe).map_err(|error| match error {
            BuildError::Compile { messages } => {
                BuildError::Compile { messages: recipe.source.with_name(&messages, file) }
            }
            error => error,
        })
    }

    /// Builds a text with these flags, and none of the judge's.
    pub fn compile_text(
        &self,
        language: Language,
        text: &str,
        flags: &[String],
    ) -> Result<Program, BuildError> {
        self.recipe(text.as_bytes(), language)?
            .with_flags(flags)
            .attempt(self.runner)?
            .into_program()
    }

    fn recipe(&self, bytes: &[u8], language: Language) -> Result<Recipe> {
        let source = Source::copy(bytes, language, &self.judge)?;
        let compiler = language.compiler_for(&source.text)?;
        Ok(Recipe { source, compiler, flags: Vec::new(), time_limit: self.time_limit })
    }

    fn judges_recipe(&self, bytes: &[u8], language: Language) -> Result<Recipe> {
        Ok(self.recipe(bytes, language)?.with_flags(flags::of_judge(language, &self.judge)))
    }

    fn search(&self, is_submitted: bool) -> StandardSearch<'_> {
        let chosen = self.standard.as_ref();
        StandardSearch { runner: self.runner, judge: &self.judge, chosen, is_submitted }
    }

    fn build_with_judges_long(
        &self,
        recipe: &Recipe,
        is_submitted: bool,
    ) -> Result<Build, BuildError> {
        let search = self.search(is_submitted);
        let Some(source) = recipe.source.with_narrow_long(&self.judge)? else {
            return search.build(recipe);
        };
        let fact = format!("`long` has 32 bits on {}", self.judge.name);
        if let Ok(mut build) = search.build(&Recipe { source, ..recipe.clone() }) {
            build.notes.push(format!("{fact}, and so it has in this check"));
            return Ok(build);
        }
        // The rewriting may be at fault, as when a function is overloaded for `int` and `long`.
        let mut build = search.build(recipe)?;
        build.warnings.push(format!("{fact}, but this file builds here only with a larger one"));
        Ok(build)
    }

    /// For Python and Java: a program that only starts the same runtime.
    fn runtime(&self, recipe: &Recipe) -> Result<Option<Box<Runtime>>, BuildError> {
        let language = recipe.source.language;
        let Some(text) = language.toolchain().empty_program else { return Ok(None) };
        let source = Source::copy(text.as_bytes(), language, &self.judge)?;
        let empty_program =
            Recipe { source, ..recipe.clone() }.attempt(self.runner)?.into_program()?;
        Ok(Some(Box::new(Runtime { name: language.name(), empty_program })))
    }
}

/// Explains the compiler's `messages`, if they ask for a header that lies beside `file`.
fn second_file_advice(messages: &str, file: &Path) -> Option<String> {
    let mut headers = missing_headers(messages).into_iter();
    let header = headers.find(|header| file.with_file_name(header).exists())?;
    Some(format!("A judge takes one file: paste {header} into this one."))
}

fn ensure_is_file(file: &Path) -> Result<()> {
    let name = file.display();
    let metadata = fs::metadata(file).with_context(|| format!("cannot read {name}"))?;
    ensure!(metadata.is_file(), "{name} is not a file");
    Ok(())
}

fn existing_executable(file: &Path) -> Result<Program> {
    let known = Language::ALL.map(|language| language.extensions()[0]).join(", .");
    let name = file.display();
    ensure!(is_executable(file), "{name} is neither source (.{known}) nor an executable");
    Ok(Program::executable(path::absolute(file)?))
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    nix::unistd::access(file, nix::unistd::AccessFlags::X_OK).is_ok()
}

#[cfg(not(unix))]
fn is_executable(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
