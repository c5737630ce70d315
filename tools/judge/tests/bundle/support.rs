//! What the tests of this folder share.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use assert_cmd::assert::OutputAssertExt;
use catalogue::Catalogue;
use judge::bundle::{Bundle, OwnLibrary, Request, assemble};
use serde_json::Value;
use tempfile::TempDir;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load().unwrap());

/// The solutions' executables and their libraries, by name. `cargo test` has usually built them.
pub static BUILT: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    let mut cargo = catalogue::cargo(&CATALOGUE.root);
    cargo.args(["build", "--quiet", "--message-format=json"]);
    for problem in CATALOGUE.reference_problems() {
        cargo.args(["-p", &problem.id]);
    }
    let build = cargo.assert().success();
    let artifact = |message: Value| {
        let file = message["executable"].as_str().or(message["filenames"][0].as_str())?;
        Some((message["target"]["name"].as_str()?.into(), file.into()))
    };
    let messages = serde_json::Deserializer::from_slice(&build.get_output().stdout).into_iter();
    messages.map(Result::unwrap).filter_map(artifact).collect()
});

pub fn fixture(name: &str) -> PathBuf {
    CATALOGUE.root.join("tools/judge/tests/bundle/fixtures").join(name)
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

/// A file for Luogu. A `lib.rs` beside it is the library `mine`.
pub fn request(main: &Path) -> Request {
    let library = OwnLibrary { name: "mine".into(), root: main.with_file_name("lib.rs") };
    Request {
        main: main.into(),
        own_library: library.root.exists().then_some(library),
        ..Request::new(&CATALOGUE, CATALOGUE.find("p2197").unwrap())
    }
}

/// The bundle of the `main.rs` among `files`.
pub fn assembled(files: &[(&str, &str)]) -> Bundle {
    assemble(&request(&folder_of(files).path().join("main.rs"))).unwrap()
}

#[track_caller]
pub fn assert_prints(files: &[(&str, &str)], input: &str, output: &str) -> String {
    let bundle = assembled(files);
    let ending = run(Executable::from_bundle(&bundle).path(), input);
    assert_eq!(ending, Ending::success(output), "{}", bundle.text);
    bundle.text
}

/// A program that compiled without a warning. A missing compiler fails the test.
pub struct Executable(TempDir);

impl Executable {
    /// In the older edition, with overflow checks.
    pub fn from_bundle(bundle: &Bundle) -> Self {
        let mut rustc = rustc();
        rustc.arg("--edition=2021").args(bundle.crate_arguments().unwrap());
        Self::new(rustc, "bundle.rs", &bundle.text)
    }

    pub fn optimised(bundle: &Bundle) -> Self {
        let mut rustc = rustc();
        rustc.args(["--edition=2024", "-Copt-level=2"]);
        Self::new(rustc, "bundle.rs", &bundle.text)
    }

    /// A file that is not bundled, with the real `common`, proconio and itertools.
    pub fn with_real_crates(file: &Path) -> Self {
        let mut rustc = rustc();
        rustc.arg("--edition=2024").arg("-L").arg(BUILT["proconio"].parent().unwrap());
        for name in ["common", "proconio", "itertools"] {
            rustc.arg(format!("--extern={name}={}", BUILT[name].display()));
        }
        Self::new(rustc, "real.rs", &fs::read_to_string(file).unwrap())
    }

    pub fn from_c(text: &str) -> Self {
        let mut cc = Command::new("cc");
        cc.args(["-std=c89", "-pedantic-errors", "-Wall", "-Werror", "-O2"]);
        Self::new(cc, "port.c", text)
    }

    fn new(mut compiler: Command, name: &str, text: &str) -> Self {
        let executable = Self(folder_of(&[(name, text)]));
        compiler.arg(executable.0.path().join(name)).arg("-o").arg(executable.path());
        compiler.assert().success();
        executable
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join(format!("program{EXE_SUFFIX}"))
    }
}

fn rustc() -> Command {
    let mut rustc = Command::new("rustc");
    // The last two only save time.
    rustc.args(["-Dwarnings", "-Ccodegen-units=1", "-Cstrip=symbols"]);
    rustc
}

/// All that a judge sees of a run.
#[derive(Debug, PartialEq)]
pub struct Ending {
    pub code: Option<i32>,
    pub output: String,
}

impl Ending {
    pub fn success(output: &str) -> Self {
        Self { code: Some(0), output: output.into() }
    }
}

pub fn run(program: impl AsRef<Path>, input: &str) -> Ending {
    // A file needs no thread to feed it, and is read in blocks of a known size.
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let mut command = Command::new(program.as_ref());
    let run = command.env_remove("LD_LIBRARY_PATH").stdin(file).output().unwrap();
    Ending { code: run.status.code(), output: String::from_utf8_lossy(&run.stdout).into() }
}
