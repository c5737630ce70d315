//! Compiling one source file, much as the judges do.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path};
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::cargo::library_arguments;
use super::{CompileError, Program};
use crate::catalogue::Catalogue;

const C_COMPILERS: &[&str] = &["cc", "gcc", "clang"];

/// Makes a program of a `.rs`, `.c`, `.cpp` or `.py` file, or of an executable.
/// A file that the compiler rejects gives a [`CompileError`].
pub fn compile(catalogue: &Catalogue, file: &Path) -> Result<Program> {
    let name = file.display();
    let metadata = fs::metadata(file).with_context(|| format!("cannot read {name}"))?;
    ensure!(metadata.is_file(), "{name} is not a file");
    let file = path::absolute(file)?;
    match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "rs" => rust(catalogue, &file),
        "c" => c_family(C_COMPILERS, "c", &file),
        "cpp" | "cc" | "cxx" => c_family(&["c++", "g++", "clang++"], "c++", &file),
        "py" => python(&file),
        _ if is_executable(&file, &metadata) => Ok(Program::executable(file)),
        _ => bail!("{name} is neither a .rs, .c, .cpp or .py file nor an executable"),
    }
}

/// Compiles a bundle, given the arguments with which rustc finds its judge's crates.
pub fn compile_rust_text(source: &str, crates: &[String], opt_level: u8) -> Result<Program> {
    let (file, crates) = (scratch_file(source)?, crates.iter().map(OsString::from).collect());
    native(&["rustc"], &[rustc_arguments(file.path(), opt_level), crates].concat())
}

pub fn compile_c_text(source: &str) -> Result<Program> {
    c_family(C_COMPILERS, "c", scratch_file(source)?.path())
}

fn scratch_file(text: &str) -> Result<NamedTempFile> {
    let file = NamedTempFile::new().context("cannot make a temporary file")?;
    fs::write(&file, text)?;
    Ok(file)
}

fn rustc_arguments(file: &Path, opt_level: u8) -> Vec<OsString> {
    let level = format!("-Copt-level={opt_level}");
    let options = ["--edition=2024", &level, "--crate-name=solution", "-Awarnings"];
    options.map(OsString::from).into_iter().chain([file.into()]).collect()
}

#[cfg(unix)]
fn is_executable(_: &Path, metadata: &fs::Metadata) -> bool {
    std::os::unix::fs::PermissionsExt::mode(&metadata.permissions()) & 0o111 != 0
}

#[cfg(not(unix))]
fn is_executable(file: &Path, _: &fs::Metadata) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}

/// Tries the file alone first: a bundle names the libraries too, but holds its own copies.
fn rust(catalogue: &Catalogue, file: &Path) -> Result<Program> {
    let arguments = rustc_arguments(file, 2);
    match native(&["rustc"], &arguments) {
        Err(error) if error.is::<CompileError>() => {
            let libraries =
                library_arguments(catalogue, &String::from_utf8_lossy(&fs::read(file)?))?;
            if libraries.is_empty() {
                return Err(error);
            }
            native(&["rustc"], &[arguments, libraries].concat())
        }
        other => other,
    }
}

fn c_family(compilers: &[&str], language: &str, file: &Path) -> Result<Program> {
    let options = ["-O2", "-w", "-DONLINE_JUDGE", "-x", language].map(OsString::from);
    native(compilers, &[&options[..], &[file.into(), "-lm".into()]].concat())
}

/// Runs the first of `compilers` that is installed.
fn native(compilers: &[&str], arguments: &[OsString]) -> Result<Program> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let path = folder.path().join(format!("program{EXE_SUFFIX}"));
    for compiler in compilers {
        let output = match Command::new(compiler).args(arguments).arg("-o").arg(&path).output() {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            output => output.with_context(|| format!("cannot run `{compiler}`"))?,
        };
        let messages = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), CompileError(messages.into()));
        return Ok(Program { path, arguments: Vec::new(), _folder: Some(Arc::new(folder)) });
    }
    bail!("no compiler for this file: install `{}`", compilers.join("` or `"))
}

fn python(file: &Path) -> Result<Program> {
    const PARSE: &str = "import sys; sys.tracebacklimit = 0; \
                         compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    let interpreter = find_python().context("no interpreter for this file: install `python3`")?;
    let output = Command::new(&interpreter).args(["-c", PARSE]).arg(file).output()?;
    ensure!(output.status.success(), CompileError(String::from_utf8_lossy(&output.stderr).into()));
    Ok(Program { arguments: vec![file.into()], ..Program::executable(interpreter) })
}

/// Asks Python where it is: the `python3` on the path is often a wrapper that is slow to start.
fn find_python() -> Option<String> {
    const LOCATE: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    ["python3", "python", "py"].into_iter().find_map(|name| {
        let output = Command::new(name).args(["-c", LOCATE]).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|path| Path::new(path).is_file())
    })
}
