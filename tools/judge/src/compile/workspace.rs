//! What cargo builds: the workspace's solutions, their referees, and the libraries that they use.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use catalogue::{Catalogue, Problem, cargo};
use serde::Deserialize;

use super::crates::is_used;
use super::error::BuildError;
use crate::program::Program;

/// A package whose build gives crates that a lone file may use.
struct LibraryPackage {
    package: &'static str,
    crates: &'static [&'static str],
}

const LIBRARIES: [LibraryPackage; 2] = [
    LibraryPackage { package: "impartial-games-common", crates: &["common", "proconio"] },
    LibraryPackage { package: "itertools", crates: &["itertools"] },
];

/// A profile of their own, because libraries built for link-time optimisation link no other way.
const LIBRARY_PROFILE: [&str; 4] = [
    "--profile=libraries",
    "--config=profile.libraries.inherits='release'",
    "--config=profile.libraries.lto=false",
    "--config=profile.libraries.panic='unwind'",
];

/// Quick to build and quick enough to run, with overflow still checked.
const REFEREE_SETTINGS: [&str; 4] =
    ["opt-level=1", "debug-assertions=false", "overflow-checks=true", "codegen-units=4"];

struct Package<'a> {
    name: &'a str,
    folder: PathBuf,
}

/// Builds the problem's solution in release.
pub fn build_solution(catalogue: &Catalogue, problem: &Problem) -> Result<Program, BuildError> {
    let package = Package { name: &problem.id, folder: problem.folder.clone() };
    Ok(build_binaries(catalogue, &[package], vec!["--release".into()])?.remove(0))
}

/// Builds the referees of those problems that have one, in one call of cargo. They come in that order.
pub fn build_referees(
    catalogue: &Catalogue,
    problems: &[&Problem],
) -> Result<Vec<Program>, BuildError> {
    let mut packages = Vec::new();
    let mut arguments = Vec::new();
    for problem in problems {
        let Some(name) = &problem.referee_package else { continue };
        packages.push(Package { name, folder: problem.folder.join("referee") });
        // A profile of their own would build the libraries again, and a manifest cannot name them all.
        for setting in REFEREE_SETTINGS {
            arguments.push(format!("--config=profile.dev.package.{name}.{setting}"));
        }
    }
    build_binaries(catalogue, &packages, arguments)
}

fn build_binaries(
    catalogue: &Catalogue,
    packages: &[Package],
    mut arguments: Vec<String>,
) -> Result<Vec<Program>, BuildError> {
    if packages.is_empty() {
        return Ok(Vec::new());
    }
    arguments.extend(["--bins".into(), "--keep-going".into()]);
    arguments.extend(packages.iter().map(|package| format!("--package={}", package.name)));
    let artifacts = cargo_build(catalogue, &arguments)?;
    let mut programs = Vec::new();
    for package in packages {
        let binary = main_binary(&artifacts, &package.folder)
            .with_context(|| format!("{} has no binary", package.name))?;
        programs.push(Program::executable(binary));
    }
    Ok(programs)
}

/// Of several binaries in the package at `folder`, that of `src/main.rs` is taken.
fn main_binary<'a>(artifacts: &'a [Artifact], folder: &Path) -> Option<&'a Path> {
    let manifest = folder.join("Cargo.toml");
    let main = folder.join("src/main.rs");
    artifacts
        .iter()
        .filter(|artifact| artifact.manifest_path == manifest && artifact.executable.is_some())
        .max_by_key(|artifact| artifact.target.src_path == main)?
        .executable
        .as_deref()
}

/// Builds the libraries that `source` names, and gives the flags with which rustc finds them.
pub(super) fn library_flags(
    catalogue: &Catalogue,
    source: &str,
) -> Result<Vec<OsString>, BuildError> {
    let mut flags = Vec::new();
    for library in LIBRARIES {
        if !library.crates.iter().any(|name| is_used(name, source)) {
            continue;
        }
        let mut arguments = LIBRARY_PROFILE.map(String::from).to_vec();
        arguments.push(format!("--package={}", library.package));
        for artifact in cargo_build(catalogue, &arguments)? {
            let name = artifact.target.name.as_str();
            for file in &artifact.filenames {
                if let Some(folder) = file.parent() {
                    flags.push(format!("-Ldependency={}", folder.display()).into());
                }
                if library.crates.contains(&name) && file.extension() == Some("rlib".as_ref()) {
                    flags.push(format!("--extern={name}={}", file.display()).into());
                }
            }
        }
    }
    Ok(flags)
}

/// A line of `cargo build --message-format=json`, as far as it is needed here.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Message {
    CompilerArtifact(Artifact),
    CompilerMessage { message: Diagnostic },
}

#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    target: Target,
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    src_path: PathBuf,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: String,
}

fn cargo_build(catalogue: &Catalogue, arguments: &[String]) -> Result<Vec<Artifact>, BuildError> {
    let mut command = cargo(&catalogue.root);
    command.args(["build", "--quiet", "--message-format=json"]).args(arguments);
    let output = command.output().context("cannot run `cargo`")?;

    let mut artifacts = Vec::new();
    let mut messages = String::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        match serde_json::from_str(line) {
            Ok(Message::CompilerArtifact(artifact)) => artifacts.push(artifact),
            Ok(Message::CompilerMessage { message }) if message.level == "error" => {
                messages += &message.rendered;
            }
            _ => {}
        }
    }
    if output.status.success() {
        Ok(artifacts)
    } else if messages.is_empty() {
        let errors = String::from_utf8_lossy(&output.stderr);
        Err(BuildError::Environment(anyhow!("`cargo build` failed: {}", errors.trim_end())))
    } else {
        Err(BuildError::Compile { messages })
    }
}
