//! What cargo builds: the workspace's solutions, their referees, and the libraries that they use.

use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, Message};
use itertools::iproduct;

use super::CompileError;
use crate::prelude::*;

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

/// Quick to build and quick enough to run, with overflow still checked.
const REFEREE_SETTINGS: [&str; 5] = [
    "opt-level=1",
    "debug-assertions=false",
    "overflow-checks=true",
    "incremental=false",
    "codegen-units=4",
];

/// Builds the solutions of `problems` in release, in one call of cargo. They come in that order.
pub fn build_solutions(catalogue: &Catalogue, problems: &[&Problem]) -> Result<Vec<Program>> {
    let packages = problems.iter().map(|problem| (problem.id.as_str(), problem.folder.clone()));
    build_binaries(catalogue, &["--release"], &packages.collect_vec())
}

/// The same for the referees of those problems that have one.
pub fn build_referees(catalogue: &Catalogue, problems: &[&Problem]) -> Result<Vec<Program>> {
    let packages = problems.iter().filter_map(|problem| {
        Some((problem.referee_package.as_deref()?, problem.folder.join("referee")))
    });
    let packages = packages.collect_vec();
    // A profile of their own would build the libraries again, and a manifest cannot name them all.
    let settings = iproduct!(&packages, REFEREE_SETTINGS)
        .map(|((name, _), setting)| format!("--config=profile.dev.package.{name}.{setting}"))
        .collect_vec();
    build_binaries(catalogue, &settings.iter().map(String::as_str).collect_vec(), &packages)
}

/// Takes packages by name and folder. Of several binaries in one, it gives that of `src/main.rs`.
fn build_binaries(
    catalogue: &Catalogue,
    options: &[&str],
    packages: &[(&str, PathBuf)],
) -> Result<Vec<Program>> {
    if packages.is_empty() {
        return Ok(Vec::new());
    }
    let options = [options, &["--bins", "--keep-going"]].concat();
    let artifacts = build(catalogue, &options, packages.iter().map(|&(name, _)| name))?;
    let program = |(name, folder): &(&str, PathBuf)| {
        let own = artifacts.iter().filter(|built| built.manifest_path == folder.join("Cargo.toml"));
        let binaries = own.filter_map(|built| Some((&built.target, built.executable.as_ref()?)));
        let main = binaries.max_by_key(|(target, _)| target.src_path == folder.join("src/main.rs"));
        main.map(|(_, path)| Program::executable(path)).context(format!("{name} has no binary"))
    };
    packages.iter().map(program).collect()
}

/// Builds the libraries that `source` names, and gives the arguments with which rustc finds them.
pub(super) fn library_arguments(catalogue: &Catalogue, source: &str) -> Result<Vec<OsString>> {
    let mut arguments = Vec::new();
    for (package, crates) in LIBRARIES {
        if !crates.iter().any(|name| source.contains(name)) {
            continue;
        }
        let mut options = LIBRARY_PROFILE.to_vec();
        if crates.contains(&"proconio")
            && ["fastout", "derive_readable"].iter().any(|name| source.contains(name))
        {
            options.push("--features=derive");
        }
        for Artifact { target, filenames, .. } in build(catalogue, &options, [package])? {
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
    command.arg("--target-dir").arg(&crate::target_folder(catalogue)).args(options);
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
