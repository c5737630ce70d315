//! The files behind the boards: their script, their styles, and the lab as WebAssembly.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use catalogue::read_bytes;

use crate::files;

const TARGET: &str = "wasm32-unknown-unknown";
const STYLES: [&str; 2] = ["boards.css", "pieces.css"];
/// Each module comes after those that it imports.
const MODULES: [&str; 11] = [
    "english.js",
    "chinese.js",
    "elements.js",
    "lab.js",
    "rows.js",
    "grid.js",
    "graph.js",
    "surface.js",
    "setup.js",
    "board.js",
    "main.js",
];

/// Without Rust's WebAssembly target, it says what to install and leaves out the lab.
pub fn write(site: &Path, target_folder: &Path) -> Result<()> {
    let folder = site.join("boards");
    files::write(&folder.join("boards.css"), joined(&STYLES)?)?;
    files::write(&folder.join("boards.js"), script()?)?;
    if !has_target()? {
        eprintln!("warning: the boards need `rustup target add {TARGET}`; then build again");
        return Ok(());
    }
    let lab = STANDARD.encode(build_lab(target_folder)?);
    let holder = format!("document.currentScript.dataset.wasm = \"{lab}\";\n");
    files::write(&folder.join("lab-wasm.js"), holder)
}

fn joined(names: &[&str]) -> Result<String> {
    names.iter().map(|name| files::read_lossy(&Path::new("tools/book/boards").join(name))).collect()
}

/// A page that is opened from a file may not import modules, so they are joined in one block.
fn script() -> Result<String> {
    let mut body = String::new();
    for line in joined(&MODULES)?.lines().filter(|line| !line.starts_with("import ")) {
        body += line.strip_prefix("export ").unwrap_or(line);
        body += "\n";
    }
    Ok(format!("\"use strict\";\n{{\n{body}}}\n"))
}

fn rustc() -> OsString {
    env::var_os("WASM_RUSTC").unwrap_or("rustc".into())
}

fn has_target() -> Result<bool> {
    let mut command = Command::new(rustc());
    command.args(["--print", "target-libdir", "--target", TARGET]);
    let output = command.output().with_context(|| format!("cannot run {}", rustc().display()))?;
    Ok(Path::new(String::from_utf8(output.stdout)?.trim()).is_dir())
}

fn build_lab(target_folder: &Path) -> Result<Vec<u8>> {
    let mut cargo = catalogue::cargo(Path::new("."));
    cargo.env("RUSTC", rustc());
    cargo.args(["build", "--package", "impartial-games-lab-wasm", "--profile", "wasm"]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(target_folder);
    ensure!(cargo.status()?.success(), "the lab does not build as WebAssembly");
    read_bytes(&target_folder.join(TARGET).join("wasm/lab_wasm.wasm"))
}
