//! Trying one standard after another, until a file builds.

use catalogue::{Fact, Profile};

use super::build::Build;
use super::error::BuildError;
use super::language::Language;
use super::pattern::pattern;
use super::recipe::{Attempt, Recipe};
use super::standard::Standard;
use super::{flags, unix_names};
use crate::runner::Runner;

pub struct StandardSearch<'a> {
    pub runner: &'a Runner,
    pub judge: &'a Profile,
    /// The standard that the user chose. It applies only to files of its own language.
    pub chosen: Option<&'a Standard>,
    /// Whether the file is for the judge, and so must keep to the judge's standards.
    pub is_submitted: bool,
}

/// What came of trying one standard.
enum Tried {
    Built(Box<Build>),
    Refused { messages: String },
}

impl StandardSearch<'_> {
    pub fn build(&self, recipe: &Recipe) -> Result<Build, BuildError> {
        let language = recipe.source.language;
        let offered = Standard::offered(language, self.judge);
        let Some(default) = offered.first() else {
            let program = recipe.attempt(self.runner)?.into_program()?;
            return Ok(Build { recipe: Some(recipe.clone()), ..Build::from(program) });
        };
        let mut failures = Vec::new();
        for standard in self.standards_to_try(language, &offered) {
            let is_offered = offered.contains(&standard);
            if !is_offered && self.is_final(language, &failures) {
                break;
            }
            let mut build = match self.try_standard(recipe, &standard)? {
                Tried::Built(build) => *build,
                Tried::Refused { messages } => {
                    failures.push(messages);
                    continue;
                }
            };
            if !is_offered {
                build.warnings.push(self.not_offered(&standard, default, &failures));
            } else if !failures.is_empty() {
                let note =
                    format!("it does not build as {}: pick {}", default.title(), standard.title());
                build.notes.push(note);
            }
            return Ok(build);
        }
        Err(BuildError::Compile { messages: most_telling(failures) })
    }

    /// The user's choice alone, or else the judge's standards and then the fallbacks.
    fn standards_to_try(&self, language: Language, offered: &[Standard]) -> Vec<Standard> {
        if let Some(chosen) = self.chosen
            && chosen.language() == language
        {
            let judges_spelling = offered.iter().find(|offer| offer.title() == chosen.title());
            return vec![judges_spelling.unwrap_or(chosen).clone()];
        }
        let mut fallbacks = Standard::fallbacks(language);
        fallbacks.retain(|fallback| !offered.contains(fallback));
        [offered, &fallbacks].concat()
    }

    /// Whether these failures, under the judge's standards, show that the judge refuses the file.
    fn is_final(&self, language: Language, failures: &[String]) -> bool {
        let Some(first) = failures.first() else { return false };
        let fact = match language {
            Language::C => Fact::C,
            Language::Rust => Fact::Rust,
            _ => Fact::Cpp,
        };
        let is_compiler_too_old =
            pattern("error: (unrecognized|invalid value).*-std=").is_match(first);
        let suits_visual_cpp = self.judge.has_visual_cpp && only_joins_brackets(first);
        self.is_submitted && self.judge.is_known(fact) && !is_compiler_too_old && !suits_visual_cpp
    }

    /// Builds once, and again if more forgiving flags may help.
    fn try_standard(&self, recipe: &Recipe, standard: &Standard) -> Result<Tried, BuildError> {
        let mut recipe = recipe.with_flags([standard.flag()]);
        let mut attempt = recipe.attempt(self.runner)?;
        if recipe.source.language.is_c_or_cpp() {
            let has_failed = attempt.program.is_none();
            let more_flags = flags::to_forgive(standard, self.judge, &attempt.messages, has_failed);
            if !more_flags.is_empty() {
                recipe = recipe.with_flags(more_flags);
                attempt = recipe.attempt(self.runner)?;
            }
            if self.judge.is_windows
                && attempt.program.is_none()
                && let Some(flag) = unix_names::flag_to_hide(&recipe.source, &attempt.messages)?
            {
                // It must come before the flags that include other headers.
                recipe.flags.insert(0, flag);
                attempt = recipe.attempt(self.runner)?;
            }
        }
        let Attempt { program, messages } = attempt;
        let Some(program) = program else { return Ok(Tried::Refused { messages }) };
        let build = Build { messages, recipe: Some(recipe), ..Build::from(program) };
        Ok(Tried::Built(Box::new(build)))
    }

    /// The warning for a file that was built under a standard which the judge may lack.
    fn not_offered(&self, used: &Standard, default: &Standard, failures: &[String]) -> String {
        let judge = self.judge.name;
        let mut lines = failures.iter().flat_map(|messages| messages.lines());
        match lines.find_map(|line| line.split_once("error")) {
            Some((_, rest)) => format!("{judge} may refuse it as {}: error{rest}", default.title()),
            None => format!("{judge} does not offer {}", used.title()),
        }
    }
}

/// Whether the only thing in a file that C++98 lacks is `>>` for `> >`, which Visual C++ 2008 takes.
fn only_joins_brackets(messages: &str) -> bool {
    let mut errors = messages.lines().filter(|line| line.contains("error: "));
    errors.all(|line| line.contains("> >")) && !messages.contains("only available with")
}

/// The standard with the fewest errors is most likely the one that the author meant.
fn most_telling(failures: Vec<String>) -> String {
    let distance = |messages: &String| {
        let blames_the_standard = messages.contains("-std=");
        (blames_the_standard, messages.matches("error").count())
    };
    failures.into_iter().min_by_key(distance).unwrap_or_default()
}
