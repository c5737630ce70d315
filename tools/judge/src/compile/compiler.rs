//! Building one source file as its judge would.

use std::fs;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use catalogue::{Catalogue, Judge, Profile};
use tempfile::TempDir;

use super::build::Build;
use super::error::BuildError;
use super::language::Language;
use super::recipe::{Attempt, Recipe};
use super::source::Source;
use super::standard::Standard;
use super::workspace::library_flags;
use super::{flags, refusals};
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

/// What came of trying one standard.
enum Tried {
    Built(Box<Build>),
    Refused { messages: String },
}

impl<'a> Compiler<'a> {
    pub fn new(catalogue: &'a Catalogue, runner: &'a Runner, judge: Judge) -> Self {
        let time_limit = Duration::from_secs(30);
        Self { catalogue, runner, judge: judge.profile(), standard: None, time_limit }
    }

    /// Takes a source file or an executable.
    pub fn compile(&self, file: &Path) -> Result<Build, BuildError> {
        ensure_is_file(file)?;
        let Some(language) = Language::of(file) else {
            return Ok(Build::from(existing_executable(file)?));
        };
        let recipe = self.recipe(file, language, tempfile::tempdir()?)?;
        let recipe = recipe.with_flags(flags::of_judge(file, language, &self.judge)?);
        let mut build = self.build_under_some_standard(&recipe)?;
        build.warnings.extend(refusals::of_source(&recipe.source, &self.judge));
        if let Some(text) = language.toolchain().empty_program {
            let empty_program = self.compile_text(language, text, &[])?;
            build.program.runtime =
                Some(Box::new(Runtime { name: language.name(), empty_program }));
        }
        Ok(build)
    }

    /// Builds a text with these flags, and none of the judge's.
    pub fn compile_text(
        &self,
        language: Language,
        text: &str,
        flags: &[String],
    ) -> Result<Program, BuildError> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("text").with_extension(language.extensions()[0]);
        fs::write(&file, text)?;
        let recipe = self.recipe(&file, language, folder)?.with_flags(flags);
        let Attempt { program, messages } = recipe.attempt(self.runner)?;
        program.ok_or(BuildError::Compile { messages })
    }

    fn recipe(&self, file: &Path, language: Language, folder: TempDir) -> Result<Recipe> {
        Ok(Recipe {
            source: Source::read(file, language, &self.judge, folder)?,
            compiler: language.compiler()?,
            flags: Vec::new(),
            time_limit: self.time_limit,
        })
    }

    fn build_under_some_standard(&self, recipe: &Recipe) -> Result<Build, BuildError> {
        let offered = Standard::offered(recipe.source.language, &self.judge);
        let Some(default) = offered.first() else {
            let Attempt { program, messages } = recipe.attempt(self.runner)?;
            return program.map(Build::from).ok_or(BuildError::Compile { messages });
        };
        let mut failures = Vec::new();
        for standard in self.standards_to_try(recipe.source.language, &offered) {
            let mut build = match self.try_standard(recipe, &standard)? {
                Tried::Built(build) => *build,
                Tried::Refused { messages } => {
                    failures.push(messages);
                    continue;
                }
            };
            if !offered.contains(&standard) {
                build.warnings.push(self.not_offered(&standard, default, &failures));
            } else if !failures.is_empty() {
                let note =
                    format!("it does not build as {}: pick {}", default.title(), standard.title());
                build.note = Some(note);
            }
            return Ok(build);
        }
        Err(BuildError::Compile { messages: most_telling(failures) })
    }

    /// The user's choice alone, or else the judge's standards and then the fallbacks.
    fn standards_to_try(&self, language: Language, offered: &[Standard]) -> Vec<Standard> {
        if let Some(chosen) = &self.standard
            && chosen.language() == language
        {
            let judges_spelling = offered.iter().find(|offer| offer.title() == chosen.title());
            return vec![judges_spelling.unwrap_or(chosen).clone()];
        }
        let mut fallbacks = Standard::fallbacks(language);
        fallbacks.retain(|fallback| !offered.contains(fallback));
        [offered, &fallbacks].concat()
    }

    /// Builds once, and once more if libraries or more forgiving flags may help.
    fn try_standard(&self, recipe: &Recipe, standard: &Standard) -> Result<Tried, BuildError> {
        let mut recipe = recipe.with_flags([standard.flag()]);
        let mut attempt = recipe.attempt(self.runner)?;
        let has_failed = attempt.program.is_none();

        let mut warnings = Vec::new();
        let mut more_flags = Vec::new();
        if recipe.source.language.is_c_or_cpp() {
            more_flags = flags::to_forgive(standard, &self.judge, &attempt.messages, has_failed);
        } else if has_failed {
            // This comes second because a bundle names the libraries too, but has its own copies.
            more_flags = library_flags(self.catalogue, &recipe.source.text)?;
            warnings.extend(refusals::of_missing_crate(&attempt.messages, &self.judge));
        }
        if !more_flags.is_empty() {
            recipe = recipe.with_flags(more_flags);
            attempt = recipe.attempt(self.runner)?;
        }

        let Attempt { program, messages } = attempt;
        let Some(program) = program else { return Ok(Tried::Refused { messages }) };
        let build = Build { program, note: None, warnings, messages, recipe: Some(recipe) };
        Ok(Tried::Built(Box::new(build)))
    }

    /// The warning for a file that was built under a standard which the judge lacks.
    fn not_offered(&self, used: &Standard, default: &Standard, failures: &[String]) -> String {
        let judge = self.judge.name;
        let mut lines = failures.iter().flat_map(|messages| messages.lines());
        match lines.find_map(|line| line.split_once("error")) {
            Some((_, rest)) => format!("{judge} may refuse it as {}: error{rest}", default.title()),
            None => format!("{judge} does not offer {}", used.title()),
        }
    }
}

/// The standard with the fewest errors is most likely the one that the author meant.
fn most_telling(failures: Vec<String>) -> String {
    let distance = |messages: &String| {
        let blames_the_standard = messages.contains("-std=");
        (blames_the_standard, messages.matches("error").count())
    };
    failures.into_iter().min_by_key(distance).unwrap_or_default()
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
