//! Compiling a bundle once with bare rustc, as the judge will.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;

use super::assembly::{Bundle, assemble};
use super::error::{BundleError, Remark};
use super::request::Request;
use crate::compile::Language;

const FILE: &str = "bundle.rs";

/// What rustc says, about the lines of the original files.
#[derive(Default)]
struct Diagnostics {
    errors: Vec<Remark>,
    warnings: Vec<Remark>,
}

/// A bundle that is small enough for the judge, and that compiles in the judge's edition.
pub fn bundle(request: &Request) -> Result<Bundle, BundleError> {
    let mut bundle = assemble(request)?;
    let judge = request.judge;
    let profile = judge.profile();
    let bytes = bundle.text.len();
    // A judge without Rust sets no limit for it.
    if let Some(limit) = profile.rust.and(profile.source_bytes).filter(|&limit| bytes > limit) {
        return Err(BundleError::TooLarge { main: request.main.clone(), bytes, judge, limit });
    }
    let diagnostics = compile(&bundle, profile.rust_edition())?;
    if !diagnostics.errors.is_empty() {
        let remarks = diagnostics.errors.into_iter().chain(bundle.left_out);
        return Err(BundleError::DoesNotCompile(remarks.unique_by(Remark::to_string).collect()));
    }
    bundle.warnings.extend(diagnostics.warnings.iter().map(Remark::to_string));
    Ok(bundle)
}

fn compile(bundle: &Bundle, edition: &str) -> Result<Diagnostics> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let file = folder.path().join(FILE);
    fs::write(&file, &bundle.text).context("cannot write the trial bundle")?;
    let rustc = Language::Rust.compiler()?;
    // Some errors show only when code is generated, but none needs the linker.
    let output = Command::new(&rustc)
        .args(["--emit=obj", "--error-format=json", "--edition", edition])
        .args(bundle.crate_arguments()?)
        .arg("--out-dir")
        .args([folder.path(), &file])
        .output()
        .with_context(|| format!("cannot run `{}`", rustc.display()))?;

    let messages = String::from_utf8_lossy(&output.stderr);
    let mut diagnostics = Diagnostics::default();
    for diagnostic in messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
        let list = match diagnostic["level"].as_str() {
            Some("error") => &mut diagnostics.errors,
            _ => &mut diagnostics.warnings,
        };
        list.extend(remark(bundle, &diagnostic));
    }
    let is_explained = output.status.success() || !diagnostics.errors.is_empty();
    ensure!(is_explained, "rustc failed on the bundle:\n{messages}");
    Ok(diagnostics)
}

/// `None` for a summary, such as the count of errors, which has neither a place nor a code.
fn remark(bundle: &Bundle, diagnostic: &Value) -> Option<Remark> {
    let mut message = diagnostic["message"].as_str()?.to_owned();
    let spans = diagnostic["spans"].as_array()?;
    let Some(mut span) = spans.iter().find(|span| span["is_primary"] == true) else {
        return diagnostic["code"].is_object().then(|| bundle.code.place(0).remark(message));
    };
    if let Some(label) = span["label"].as_str().filter(|label| !label.contains(FILE)) {
        message += &format!(" ({label})");
    }
    // Inside a macro, the line of its call is what the user can mend.
    while span["expansion"].is_object() {
        span = &span["expansion"]["span"];
    }
    let is_in_bundle = span["file_name"].as_str()?.ends_with(FILE);
    let offset = if is_in_bundle { span["byte_start"].as_u64()? } else { 0 };
    Some(bundle.code.place_of_byte(offset as usize).remark(message))
}
