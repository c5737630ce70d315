//! What cargo builds: the workspace's solutions, and the libraries that they use.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result, bail};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message};

use super::{CompileError, Program};
use crate::catalogue::{Catalogue, Problem};

/// The crates that a lone file may use, under the package whose build gives them.
const LIBRARIES: [(&str, &[&str]); 2] =
    [("impartial-games-common", &["common", "proconio"]), ("itertools", &["itertools"])];

/// A profile of their own, because libraries built for link-time optimisation link no other way.
const LIBRARY_PROFILE: [&str; 4] = [
    "--profile=libraries",
    "--config=profile.libraries.inherits='release'",
    "--config=profile.libraries.lto=false",
    "--config=profile.libraries.panic='unwind'",
];

/// Builds the solutions of `problems` in release, in one call of cargo. They come in that order.
pub fn build_solutions(catalogue: &Catalogue, problems: &[&Problem]) -> Result<Vec<Program>> {
    if problems.is_empty() {
        return Ok(Vec::new());
    }
    let packages = problems.iter().map(|problem| problem.id.as_str());
    let artifacts = build(catalogue, &["--release", "--bins"], packages)?;
    let program = |problem: &&Problem| {
        let own = artifacts.iter().filter(|built| built.manifest_path.starts_with(&problem.folder));
        let executable = own.filter_map(|built| built.executable.as_ref()).next();
        executable.map(Program::executable).with_context(|| format!("{} has no binary", problem.id))
    };
    problems.iter().map(program).collect()
}

/// Builds the libraries that `source` names, and gives the arguments with which rustc finds them.
pub(super) fn library_arguments(catalogue: &Catalogue, source: &str) -> Result<Vec<OsString>> {
    let mut arguments = Vec::new();
    for (package, crates) in LIBRARIES {
        if !crates.iter().any(|name| source.contains(name)) {
            continue;
        }
        for Artifact { target, filenames, .. } in build(catalogue, &LIBRARY_PROFILE, [package])? {
            for file in filenames {
                arguments
                    .extend(file.parent().map(|folder| format!("-Ldependency={folder}").into()));
                if crates.contains(&target.name.as_str()) && file.extension() == Some("rlib") {
                    arguments.push(format!("--extern={}={file}", target.name).into());
                }
            }
        }
    }
    Ok(arguments)
}

fn build<'a>(
    catalogue: &Catalogue,
    options: &[&str],
    packages: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<Artifact>> {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(&catalogue.root).args(["build", "--quiet", "--message-format=json"]);
    command.arg("--target-dir").arg(&catalogue.target_folder).args(options);
    command.args(packages.into_iter().map(|package| format!("--package={package}")));
    let output = command.output().context("cannot run `cargo`")?;

    let (mut artifacts, mut errors) = (Vec::new(), String::new());
    for message in Message::parse_stream(output.stdout.as_slice()) {
        match message? {
            Message::CompilerArtifact(artifact) => artifacts.push(artifact),
            Message::CompilerMessage(said) if said.message.level == DiagnosticLevel::Error => {
                errors.extend(said.message.rendered);
            }
            _ => {}
        }
    }
    if output.status.success() {
        Ok(artifacts)
    } else if errors.is_empty() {
        bail!("`cargo build` failed: {}", String::from_utf8_lossy(&output.stderr).trim_end())
    } else {
        bail!(CompileError(errors))
    }
}
