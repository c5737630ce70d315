//! The crates that a judge offers to a Rust file.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use catalogue::{Catalogue, Profile};

use super::pattern::pattern;
use super::recipe::Recipe;

/// A crate that the judge has, in the judge's version.
#[derive(Debug)]
pub struct OfferedCrate {
    pub name: &'static str,
    pub version: &'static str,
    /// Where we build it.
    pub folder: PathBuf,
}

impl OfferedCrate {
    /// Builds the crate, which cargo downloads the first time. Gives rustc's arguments for it.
    pub fn build(&self, rustc: &Path) -> Result<[String; 2]> {
        let Self { name, version, folder } = self;
        let features = if *name == "proconio" { "['derive']" } else { "[]" };
        let manifest = format!(
            "package.name = 'offered'\nlib.path = 'lib.rs'\nworkspace = {{}}\n\
             dependencies.{name} = {{ version = '={version}', features = {features} }}\n"
        );
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        for (file, text) in [("lib.rs", ""), ("Cargo.toml", &manifest)] {
            // Another bundle may be building here already.
            let file = folder.join(file);
            if !fs::read(&file).is_ok_and(|old| old == text.as_bytes()) {
                fs::write(&file, text)
                    .with_context(|| format!("cannot write {}", file.display()))?;
            }
        }
        let output = catalogue::cargo(folder)
            .args(["build", "--quiet", "--release", "--target-dir=."])
            .env("RUSTC", rustc)
            .output()
            .context("cannot run cargo")?;
        let messages = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "cannot build {name} {version}:\n{messages}");
        Ok([format!("--extern={name}"), format!("-L{}", folder.join("release/deps").display())])
    }
}

/// Where the judges' crates are built, each in a folder of its own.
pub fn crates_folder(catalogue: &Catalogue) -> PathBuf {
    catalogue.target_folder().join("judge-crates")
}

/// Builds those of the judge's crates that the source uses, and gives rustc's arguments for them.
pub fn flags(catalogue: &Catalogue, judge: &Profile, recipe: &Recipe) -> Result<Vec<OsString>> {
    let text = &recipe.source.text;
    let mut flags = Vec::new();
    // No judge has `common`, so the build would fail even with them.
    if is_used("common", text) {
        return Ok(flags);
    }
    for &(name, version) in judge.rust.map(|rust| rust.crates).unwrap_or_default() {
        if is_used(name, text) {
            let folder = crates_folder(catalogue).join(name);
            let arguments = OfferedCrate { name, version, folder }.build(&recipe.compiler)?;
            flags.extend(arguments.map(OsString::from));
        }
    }
    Ok(flags)
}

/// Whether `text` names this crate, and has no module of that name, as a bundle has.
pub fn is_used(name: &str, text: &str) -> bool {
    let mention = pattern(&format!(r"\b{name}\s*::|\b(use|crate)\s+{name}\b"));
    let module = pattern(&format!(r"\bmod\s+{name}\b"));
    text.contains(name) && mention.is_match(text) && !module.is_match(text)
}
