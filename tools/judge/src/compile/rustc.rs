//! Finding the judge's version of rustc.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use catalogue::{Fact, Profile};

use super::language::Language;

/// The compiler that `RUSTC` names, or else the judge's if rustup has it, or else the usual one.
pub fn nearest_to(judge: &Profile) -> Result<PathBuf> {
    if env::var_os("RUSTC").is_none()
        && let Some(rustc) = version_of(judge).and_then(from_rustup)
    {
        return Ok(rustc);
    }
    Language::Rust.compiler()
}

/// Says so if `rustc` is not the judge's version.
pub fn difference(rustc: &Path, judge: &Profile) -> Option<String> {
    let wanted = version_of(judge)?;
    let banner = output_of(Command::new(rustc).arg("--version"))?;
    let used = banner.split(' ').nth(1)?;
    if release(used) == release(wanted) {
        return None;
    }
    Some(format!(
        "{} has Rust {wanted}, but this check used {used}. To use the same, run \
         `rustup toolchain install {wanted}`",
        judge.name
    ))
}

fn version_of(judge: &Profile) -> Option<&'static str> {
    judge.rust.filter(|_| judge.is_known(Fact::Rust)).map(|rust| rust.version)
}

/// Asks only for a toolchain that rustup lists, because rustup would download any other.
fn from_rustup(version: &str) -> Option<PathBuf> {
    let list = output_of(Command::new("rustup").args(["toolchain", "list"]))?;
    let mut names = list.lines().filter_map(|line| line.split(' ').next());
    let name = names.find(|name| name.split('-').any(|part| release(part) == release(version)))?;
    output_of(Command::new("rustup").args(["which", "rustc", "--toolchain", name]))
        .map(PathBuf::from)
}

/// The first two numbers of a version. The third changes nothing that compiles.
fn release(version: &str) -> Vec<&str> {
    version.split('.').take(2).collect()
}

fn output_of(command: &mut Command) -> Option<String> {
    let output = command.env("RUSTUP_AUTO_INSTALL", "0").output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
