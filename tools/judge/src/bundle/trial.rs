//! Asking bare rustc what it makes of a draft.

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

const FILE: &str = "bundle.rs";

/// How hard to try a bundle.
#[derive(Clone, Copy, PartialEq)]
pub enum Trial {
    /// Check only types and lints. This is for a caller that goes on to build it.
    Quick,
    /// Also find what shows only when constants are evaluated or the program is linked.
    Full,
}

/// One of rustc's errors or warnings.
pub struct Complaint {
    pub is_error: bool,
    /// The error's number or the lint's name.
    pub code: String,
    pub message: String,
    /// What it points at.
    pub spans: Vec<Range<usize>>,
    /// Where the first span is, or the call of the macro that holds it.
    pub position: usize,
}

/// Builds the crates that a judge offers, and gives the arguments with which rustc finds them.
pub fn offered_crates(crates: &[(&str, &str)], folder: &Path) -> Result<Vec<String>> {
    let mut manifest = "package.name = 'offered'\nlib.path = 'lib.rs'\nworkspace = {}\n".to_owned();
    for (name, version) in crates {
        let derive = if *name == "proconio" { "'derive'" } else { "" };
        manifest +=
            &format!("[dependencies.{name}]\nversion = '={version}'\nfeatures = [{derive}]\n");
    }
    fs::create_dir_all(folder)?;
    for (name, text) in [("lib.rs", ""), ("Cargo.toml", &manifest)] {
        // Another bundle may be building here already.
        if !fs::read(folder.join(name)).is_ok_and(|old| old == text.as_bytes()) {
            fs::write(folder.join(name), text)?;
        }
    }
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    let build = cargo.args(["build", "-qr", "--target-dir=."]).current_dir(folder).output()?;
    let messages = String::from_utf8_lossy(&build.stderr);
    ensure!(build.status.success(), "cannot build the judge's crates:\n{messages}");
    let found = format!("-L{}", folder.join("release/deps").display());
    Ok(crates.iter().map(|(name, _)| format!("--extern={name}")).chain([found]).collect())
}

pub fn complaints(
    text: &str,
    edition: &str,
    trial: Trial,
    crates: &[String],
) -> Result<Vec<Complaint>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(FILE);
    fs::write(&file, text).context("cannot write the trial bundle")?;
    let options: &[&str] = match trial {
        // A solution that denies warnings must not fail on those of an early draft.
        Trial::Quick => &["--emit=metadata", "--cap-lints=warn"],
        Trial::Full => &[],
    };
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let output = Command::new(&rustc)
        .args(options)
        .args(crates)
        .args(["--error-format=json", "--edition", edition, "--out-dir"])
        .args([folder.path(), &file])
        .output()
        .with_context(|| format!("cannot run `{}`", rustc.display()))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    let diagnostics = messages.lines().filter_map(|line| serde_json::from_str(line).ok());
    let complaints: Vec<_> = diagnostics.filter_map(Complaint::new).collect();
    let is_explained = complaints.iter().any(|complaint| complaint.is_error);
    ensure!(output.status.success() || is_explained, "rustc failed on the bundle:\n{messages}");
    Ok(complaints)
}

impl Complaint {
    fn new(diagnostic: Diagnostic) -> Option<Self> {
        let is_error = diagnostic.level == DiagnosticLevel::Error;
        let spans: Vec<_> = diagnostic.spans.iter().filter(|span| span.is_primary).collect();
        let calls = std::iter::successors(spans.first().copied(), |span| {
            span.expansion.as_ref().map(|expansion| &expansion.span)
        });
        let outermost = calls.filter(|span| span.file_name.ends_with(FILE)).last();
        let range = |span: &DiagnosticSpan| span.byte_start as usize..span.byte_end as usize;
        let message = match spans.first().and_then(|span| span.label.as_ref()) {
            Some(label) if is_error && !label.contains(FILE) => {
                format!("{} ({label})", diagnostic.message)
            }
            _ => diagnostic.message,
        };
        // Only summaries, such as the count of errors, have neither a place nor a code.
        (outermost.is_some() || diagnostic.code.is_some()).then(|| Self {
            is_error,
            code: diagnostic.code.map(|code| code.code).unwrap_or_default(),
            message,
            position: outermost.map_or(0, |span| range(span).start),
            spans: spans.into_iter().map(range).collect(),
        })
    }
}
