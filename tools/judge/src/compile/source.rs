//! A source file, made ready for this machine's compiler.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use catalogue::{Profile, lossy_text_of};
use regex_lite::Regex;
use tempfile::TempDir;

use super::language::Language;

/// The class that judges run.
pub const MAIN_CLASS: &str = "Main";

#[derive(Clone)]
pub struct Source {
    pub language: Language,
    /// What the compiler reads: the user's file, or an adapted copy with the same lines.
    pub file: PathBuf,
    /// The user's own text.
    pub text: String,
    /// The size of the user's file.
    pub bytes: usize,
    /// Java's main class.
    pub class: String,
    /// Holds the copy, and all that is built.
    pub folder: Arc<TempDir>,
}

impl Source {
    pub fn read(file: &Path, language: Language, judge: &Profile, folder: TempDir) -> Result<Self> {
        let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        let mut source = Self {
            language,
            file: path::absolute(file)?,
            text: lossy_text_of(&bytes),
            bytes: bytes.len(),
            class: MAIN_CLASS.to_owned(),
            folder: Arc::new(folder),
        };
        if language == Language::Java {
            source.class = main_class(file, &source.text);
            let name = format!("{}.java", source.class);
            source.use_copy(name.as_ref(), &without_package(&source.text))?;
        } else if language.is_c_or_cpp() && judge.is_windows {
            let portable = without_windows_dialect(&source.text);
            if portable != source.text {
                source.use_copy(file.file_name().unwrap_or_default().as_ref(), &portable)?;
            }
        }
        Ok(source)
    }

    pub fn has_java_package(&self) -> bool {
        without_package(&self.text) != self.text
    }

    fn use_copy(&mut self, name: &Path, text: &str) -> Result<()> {
        self.file = self.folder.path().join(name);
        fs::write(&self.file, text).context("cannot copy the source file")
    }
}

/// `Main` if there is such a class, or else the class that is named like the file.
fn main_class(file: &Path, text: &str) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let has_main = pattern(r"class\s+Main\b").is_match(text);
    if !has_main && text.contains(&format!("class {stem}")) {
        stem.into_owned()
    } else {
        MAIN_CLASS.to_owned()
    }
}

fn without_package(text: &str) -> String {
    pattern(r"(?m)^[ \t]*package [\w.]+;").replace(text, "").into_owned()
}

fn without_windows_dialect(text: &str) -> String {
    // The C library here reads `%I64d` as a number that is 64 columns wide.
    let text = pattern("I64([diouxX])").replace_all(text, "ll$1");
    // Visual C++ takes `void main`, which here would end with a random exit status.
    pattern(r"\bvoid( +main *\()").replace(&text, "int$1").into_owned()
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}
