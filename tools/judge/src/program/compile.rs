//! Building one source file as its judge would.

use std::path;

use catalogue::{Judge, Profile};
use tempfile::TempDir;

use super::CompileError;
use super::cargo::library_arguments;
use super::language::{LANGUAGES, Language};
use super::recipe::Recipe;
use super::source::Source;
use crate::prelude::*;

/// The warnings that may explain a failure, without those that are about style.
const WARNINGS: &str = "-Wall -Wno-unused -Wno-unused-result -Wno-sign-compare -Wno-comment \
                        -Wno-misleading-indentation -Wno-unknown-pragmas -Wno-char-subscripts";
const WINDOWS_TYPES: [&str; 2] = ["-D__int64=long long", "-D_int64=long long"];
/// With old compilers, `<iostream>` and other headers brought these in.
const OLD_HEADERS: [&str; 6] = ["algorithm", "cctype", "climits", "cstdio", "cstdlib", "cstring"];
/// Without optimisation the lines are exact, and a recursion stays a recursion.
const SANITIZERS: [&str; 4] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];

pub struct Compiler<'a> {
    catalogue: &'a Catalogue,
    runner: &'a Runner,
    judge: Profile,
    /// The standard that the user chose. It applies only to files of its own language.
    pub standard: Option<&'a str>,
    /// For each run of the compiler.
    pub time_limit: Duration,
}

/// A program, and what was learnt while building it.
#[derive(Default)]
pub struct Build {
    pub program: Program,
    /// What to pick on the judge, if the default will not do.
    pub note: Option<String>,
    /// Why the judge would refuse the file.
    pub warnings: Vec<String>,
    /// What the compiler said.
    pub messages: String,
    recipe: Option<Recipe>,
}

impl<'a> Compiler<'a> {
    pub fn new(catalogue: &'a Catalogue, runner: &'a Runner, judge: Judge) -> Self {
        let time_limit = Duration::from_secs(30);
        Self { catalogue, runner, judge: judge.profile(), standard: None, time_limit }
    }

    /// Takes a source file or an executable. A file that does not build gives a [`CompileError`].
    pub fn compile(&self, file: &Path) -> Result<Build> {
        let name = file.display();
        let metadata = fs::metadata(file).with_context(|| format!("cannot read {name}"))?;
        ensure!(metadata.is_file(), "{name} is not a file");
        let Some(language) = Language::of(file) else {
            let known = LANGUAGES.iter().map(|language| language.extensions[0]).join(", .");
            ensure!(is_executable(file), "{name} is neither source (.{known}) nor an executable");
            return Ok(Program::executable(path::absolute(file)?).into());
        };
        let mut recipe = self.recipe(file, tempfile::tempdir()?)?;
        if language.is_c_family() {
            let macros = self.judge.macros.iter().map(|name| format!("-D{name}"));
            recipe = recipe.with(WARNINGS.split(' ')).with(macros);
            recipe = recipe.with(WINDOWS_TYPES.iter().filter(|_| self.judge.is_windows));
            // An adapted copy must still find the user's own headers.
            recipe = recipe.with(["-iquote".as_ref(), &*path::absolute(file)?.with_file_name("")]);
        } else if language.name == "Rust" {
            let level = self.judge.rust.map_or(2, |rust| rust.opt_level);
            recipe = recipe.with([format!("-Copt-level={level}")]);
        }
        let mut build = self.with_some_standard(&recipe)?;
        if let Some(text) = language.idle {
            let idle = self.compile_text(language.extensions[0], text, &[])?;
            build.program.idle = Some((language.name, idle.into()));
        }
        build.warnings.extend(recipe.source.warnings);
        Ok(build)
    }

    /// Builds a text with these options, and none of the judge's.
    pub fn compile_text(&self, extension: &str, text: &str, options: &[String]) -> Result<Program> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("text").with_extension(extension);
        fs::write(&file, text)?;
        let (program, messages) = self.recipe(&file, folder)?.with(options).follow(self.runner)?;
        program.context(CompileError(messages))
    }

    fn recipe(&self, file: &Path, folder: TempDir) -> Result<Recipe> {
        let source = Source::read(file, &self.judge, folder)?;
        let compiler = source.language.compiler()?;
        Ok(Recipe { source, compiler, options: Vec::new(), time_limit: self.time_limit })
    }

    /// Tries the judge's standards from its default on, and then the fallbacks.
    fn with_some_standard(&self, recipe: &Recipe) -> Result<Build> {
        let (language, judge) = (recipe.source.language, self.judge.name);
        let offered = (language.offered)(&self.judge);
        let Some(default) = offered.first().map(|standard| title(standard)) else {
            return self.attempt(recipe, None)?.map_err(|errors| CompileError(errors).into());
        };
        let family = |title: &str| title.replace(char::is_numeric, "");
        let chosen = self.standard.filter(|own| family(&title(own)) == family(&default));
        let standards = match chosen {
            Some(own) => vec![*offered.iter().find(|it| title(it) == title(own)).unwrap_or(&own)],
            None => offered.iter().chain(language.fallbacks).copied().unique().collect(),
        };
        let mut refusals: Vec<String> = Vec::new();
        for standard in standards {
            let mut build = match self.attempt(recipe, Some(standard))? {
                Ok(build) => build,
                Err(errors) => {
                    refusals.push(errors);
                    continue;
                }
            };
            let used = title(standard);
            if !offered.contains(&standard) {
                let mut lines = refusals.iter().flat_map(|errors| errors.lines());
                build.warnings.push(match lines.find_map(|line| line.split_once("error")) {
                    Some((_, error)) => format!("{judge} may refuse it as {default}: error{error}"),
                    None => format!("{judge} does not offer {used}"),
                });
            } else if !refusals.is_empty() {
                build.note = Some(format!("it does not build as {default}: pick {used}"));
            }
            return Ok(build);
        }
        // The standard with the fewest errors is most likely the one that the author meant.
        let distance =
            |errors: &String| (errors.contains("-std="), errors.matches("error").count());
        bail!(CompileError(refusals.into_iter().min_by_key(distance).unwrap_or_default()))
    }

    /// Builds once, and once more if the judge's own compiler would have been more forgiving.
    fn attempt(&self, recipe: &Recipe, standard: Option<&str>) -> Result<Result<Build, String>> {
        let flag = if recipe.source.language.is_c_family() { "-std" } else { "--edition" };
        let mut recipe = recipe.with(standard.map(|standard| format!("{flag}={standard}")));
        let (mut program, mut messages) = recipe.follow(self.runner)?;
        let (Source { language, text, .. }, mut warnings) = (&recipe.source, Vec::new());
        let mut remedies = Vec::new();
        if program.is_none() && language.name == "Rust" {
            // This comes second because a bundle names the libraries too, but has its own copies.
            remedies = library_arguments(self.catalogue, text)?;
            if !self.judge.offers_crates() || messages.contains("`common`") {
                let judge = self.judge.name;
                warnings.push(format!(
                    "{judge} lacks a crate that it uses: `cargo judge bundle` adds it"
                ));
            }
        } else if program.is_none() && language.name == "C++" && self.judge.is_old {
            remedies.extend(OLD_HEADERS.map(|header| format!("--include={header}").into()));
        }
        // The compilers that go with the older standards let any text stand inside `#if 0`.
        let is_recent = standard.is_some_and(|own| own.ends_with("17") || own.contains("++2"));
        if !is_recent && messages.contains("extended character") {
            remedies.push("-fno-extended-identifiers".into());
        }
        // This Unix header declares a function `index`, which Windows does not have.
        if program.is_none() && self.judge.is_windows && messages.contains("strings.h") {
            remedies.push("-D_STRINGS_H".into());
        }
        if self.judge.is_old && messages.contains("-Wreturn-type") {
            remedies.push("-O0".into());
        }
        if !remedies.is_empty() {
            recipe = recipe.with(remedies);
            (program, messages) = recipe.follow(self.runner)?;
        }
        let Some(program) = program else { return Ok(Err(messages)) };
        Ok(Ok(Build { program, note: None, warnings, messages, recipe: Some(recipe) }))
    }
}

impl Build {
    /// For C and C++: the name of the file as the compiler's messages give it.
    pub fn c_file(&self) -> Option<&Path> {
        let source = &self.recipe.as_ref()?.source;
        source.language.is_c_family().then_some(&source.file)
    }

    /// The same program under the sanitizers, if it is C or C++ and the compiler has them.
    pub fn sanitized(&self, runner: &Runner) -> Option<Program> {
        let recipe = self.c_file().and(self.recipe.as_ref())?;
        // Without optimisation, C needs this to link a function that is only marked `inline`.
        let inline = (recipe.source.language.name == "C").then_some("-fgnu89-inline");
        recipe.with(SANITIZERS).with(inline).follow(runner).ok()?.0
    }
}

impl From<Program> for Build {
    fn from(program: Program) -> Self {
        Self { program, ..Self::default() }
    }
}

/// A standard as judges name it, such as `C++14` for `gnu++14`.
fn title(standard: &str) -> String {
    match standard.parse::<u32>() {
        Ok(year) => format!("edition {year}"),
        Err(_) => standard.replace("gnu", "c").to_uppercase(),
    }
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    nix::unistd::access(file, nix::unistd::AccessFlags::X_OK).is_ok()
}

#[cfg(not(unix))]
fn is_executable(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
