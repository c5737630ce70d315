//! What the tests of this folder share.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use assert_cmd::assert::OutputAssertExt;
use catalogue::{Catalogue, Judge};
use judge::bundle::{Bundle, Request, Trial, bundle};
use judge::compile::Compiler;
use judge::program::Program;
use judge::runner::Runner;
use tempfile::TempDir;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load().unwrap());

/// The older edition, with overflow checks.
pub const UNOPTIMISED: [&str; 2] = ["--edition=2021", "-Copt-level=0"];
/// As on Luogu.
pub const OPTIMISED: [&str; 2] = ["--edition=2024", "-Copt-level=2"];

pub fn fixture(name: &str) -> PathBuf {
    CATALOGUE.root.join("tools/judge/tests/bundle/fixtures").join(name)
}

/// Builds a file for a judge of which nothing is known.
pub fn compile(file: &Path) -> anyhow::Result<Program> {
    Ok(Compiler::new(
        &CATALOGUE,
        &Runner::through(end_to_end::relocated(env!("CARGO_BIN_EXE_judge"))),
        Judge::Other,
    )
    .compile(file)?
    .program)
}

pub fn common() -> PathBuf {
    CATALOGUE.root.join("common/src/lib.rs")
}

/// A temporary folder of files, given by path and text.
pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("博弈 games ").tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

/// A file for Luogu, with the checkout's `common`.
pub fn request(main: &Path) -> Request {
    Request {
        main: main.into(),
        own_library: None,
        common: common(),
        judge: Judge::Luogu,
        crates_folder: CATALOGUE.target_folder().join("judge-crates"),
    }
}

/// Bundles a `main.rs` of this text.
pub fn bundle_text(main: &str, library: &Path, trial: Trial) -> Result<Bundle> {
    let folder = folder_of(&[("main.rs", main)]);
    bundle(&Request { common: library.into(), ..request(&folder.path().join("main.rs")) }, trial)
}

/// A program that compiled without a warning.
pub struct Executable(TempDir);

impl Executable {
    pub fn from_rust(text: &str, options: [&str; 2]) -> Self {
        Self::from_bundle(&Bundle { text: text.into(), warnings: vec![], crates: vec![] }, options)
    }

    pub fn from_bundle(bundle: &Bundle, options: [&str; 2]) -> Self {
        // The last two only save time.
        let always = ["-Dwarnings", "-Ccodegen-units=1", "-Cstrip=symbols"];
        let crates = Vec::from_iter(bundle.crates.iter().map(String::as_str));
        Self::new("rustc", &[&options[..], &always, &crates].concat(), ("bundle.rs", &bundle.text))
    }

    pub fn from_c(text: &str) -> Self {
        let options = ["-std=c89", "-pedantic-errors", "-Wall", "-Werror", "-O2"];
        Self::new("cc", &options, ("port.c", text))
    }

    fn new(compiler: &str, options: &[&str], file: (&str, &str)) -> Self {
        let executable = Self(folder_of(&[file]));
        let mut command = Command::new(compiler);
        command
            .args(options)
            .arg(executable.0.path().join(file.0))
            .arg("-o")
            .arg(executable.path());
        command.assert().success();
        executable
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join(format!("program{EXE_SUFFIX}"))
    }
}

/// All that a run shows.
#[derive(Debug, PartialEq)]
pub struct Ending {
    pub code: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Ending {
    pub fn success(output: &str) -> Self {
        Self { code: Some(0), output: output.into(), errors: String::new() }
    }
}

pub fn run(program: impl AsRef<Path>, input: impl AsRef<[u8]>) -> Ending {
    // A file needs no thread to feed it, which counts over thousands of runs.
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    let run =
        Command::new(program.as_ref()).env_remove("LD_LIBRARY_PATH").stdin(file).output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ending { code: run.status.code(), output: text(&run.stdout), errors: text(&run.stderr) }
}
