//! A source file, made ready for this machine's compiler.

use std::path;
use std::sync::Arc;

use catalogue::Profile;
use tempfile::TempDir;

use super::language::Language;
use crate::prelude::*;

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// What the compiler reads: the user's file, or an adapted copy with the same lines.
    pub file: PathBuf,
    pub text: String,
    /// Java's main class.
    pub class: String,
    /// Why the judge would refuse it.
    pub warnings: Vec<String>,
    pub folder: Arc<TempDir>,
}

impl Source {
    /// `folder` will hold the copy, and all that is built.
    pub fn read(file: &Path, judge: &Profile, folder: TempDir) -> Result<Self> {
        let language = Language::of(file).context("no such language")?;
        let (bytes, name) = (fs::read(file)?, judge.name);
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        let mut warnings = Vec::new();
        if let Some(most) = judge.source_bytes.filter(|&most| bytes.len() > most) {
            warnings.push(format!("the file has {} bytes, and {name} takes {most}", bytes.len()));
        }
        let code = Regex::new(r"//.*|(?s:/\*.*?\*/)|[ \t]")?.replace_all(&text, "");
        for line in judge.refuses.iter().filter(|line| code.contains(&line.replace(' ', ""))) {
            warnings.push(format!("{name} refuses `{line}`: remove it"));
        }
        if language.name == "Rust" && judge.rust.is_none() {
            warnings.push(format!("{name} takes no Rust, or only a very old one"));
        }

        let (mut class, mut copy) = ("Main".to_owned(), None);
        if language.name == "Java" {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            if !Regex::new(r"class\s+Main\b")?.is_match(&text)
                && text.contains(&format!("class {stem}"))
            {
                class = stem.into();
            }
            let unpackaged = Regex::new(r"(?m)^[ \t]*package [\w.]+;")?.replace(&text, "");
            if class != "Main" || unpackaged != text {
                warnings.push("most judges need a class called `Main`, and no `package`".into());
            }
            copy = Some((format!("{class}.java").into(), unpackaged.into_owned()));
        } else if language.is_c_family() && judge.is_windows {
            // The C library here reads `%I64d` as a number that is 64 columns wide.
            let portable = Regex::new("I64([diouxX])")?.replace_all(&text, "ll$1");
            // Visual C++ takes `void main`, which here would end with a random exit status.
            let portable = Regex::new(r"\bvoid( +main *\()")?.replace(&portable, "int$1");
            let name = file.file_name().filter(|_| portable != text);
            copy = name.map(|name| (name.to_owned(), portable.into_owned()));
        }
        let mut file = path::absolute(file)?;
        if let Some((name, text)) = copy {
            file = folder.path().join(name);
            fs::write(&file, text)?;
        }
        Ok(Self { language, file, text, class, warnings, folder: folder.into() })
    }
}
