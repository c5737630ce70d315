//! Choosing between the bundle and the port, and saving the result.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use catalogue::{Catalogue, Problem};

use super::assembly::Bundle;
use super::port::{port, port_path};
use super::request::Request;
use super::trial::bundle;
use crate::compile::Language;
use crate::outputs::Outputs;
use crate::paths::shell_word;

#[derive(Clone, Copy, PartialEq)]
pub enum SubmissionLanguage {
    Rust,
    C,
}

use SubmissionLanguage::{C, Rust};

pub struct FileToSubmit<'a> {
    pub language: SubmissionLanguage,
    pub text: String,
    pub warnings: Vec<String>,
    problem: &'a Problem,
    sources: Vec<PathBuf>,
}

impl<'a> FileToSubmit<'a> {
    /// Makes it from the user's Rust `file`, or else from the problem's solution. The language is
    /// the one that the judge takes, unless the user has chosen one.
    pub fn make(
        catalogue: &Catalogue,
        problem: &'a Problem,
        file: Option<&Path>,
        language: Option<SubmissionLanguage>,
    ) -> Result<Self> {
        let takes_rust = problem.facts.judge.profile().rust.is_some();
        let usual = if takes_rust || file.is_some() { Rust } else { C };
        let language = language.unwrap_or(usual);

        let mut request = Request::new(catalogue, problem);
        if let Some(file) = file {
            let name = file.display();
            ensure!(
                is_rust(file) && language == Rust,
                "only Rust is bundled: submit {name} as it is"
            );
            request.main = file.to_owned();
        }
        Ok(match language {
            Rust => {
                let Bundle { text, warnings, sources, .. } = bundle(&request)?;
                Self { language, text, warnings, problem, sources }
            }
            C => {
                let sources = vec![port_path(problem)];
                Self { language, text: port(problem)?, warnings: Vec::new(), problem, sources }
            }
        })
    }

    /// Without `force`, it replaces only an unedited earlier output. It never replaces a source.
    pub fn save(&self, catalogue: &Catalogue, file: &Path, force: bool) -> Result<()> {
        let name = file.display();
        ensure!(
            !self.is_source(file),
            "{name} is a source of this submission: choose another file"
        );
        let outputs = Outputs { copies_folder: catalogue.target_folder().join("judge-bundles") };
        let cannot_write = || format!("cannot write {name}");
        if !force && outputs.would_destroy(file, &self.text).with_context(cannot_write)? {
            let advice = if is_rust(file) {
                let command =
                    format!("cargo judge bundle {} {}", self.problem.id, shell_word(file));
                format!("To bundle that file, leave out `-o`: {command}")
            } else {
                "To keep it, choose another name.".to_owned()
            };
            bail!(
                "{name} exists, and is not an unedited output of this command\n\
                 {advice}\n\
                 To replace it, add `--force`."
            );
        }
        outputs.write(file, &self.text).with_context(cannot_write)
    }

    /// A warning if the port goes into a `.rs` file, which `check` would take for Rust.
    pub fn misleading_name(&self, file: &Path) -> Option<String> {
        let name = file.display();
        (self.language == C && is_rust(file))
            .then(|| format!("{name} holds C. End its name with `.c`, or use `--lang rust`"))
    }

    fn is_source(&self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else { return false };
        self.sources.iter().flat_map(|source| source.canonicalize()).any(|source| source == file)
    }
}

fn is_rust(file: &Path) -> bool {
    Language::of(file) == Some(Language::Rust)
}
