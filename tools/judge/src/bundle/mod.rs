//! The one file that a judge takes: a Rust bundle, or a problem's C port.

mod adapt;
mod draft;
mod edits;
mod mentions;
mod outline;
mod parse;
mod reach;
mod resolve;
mod rust;
mod source;
mod stand_in;
mod trial;

use clap::ValueEnum;

use crate::paths::from_here;
use anyhow::{Context, Result, ensure};
use catalogue::Judge;
use catalogue::{Catalogue, Problem};
pub use rust::{Bundle, Request, bundle};
use std::fs;
use std::path::PathBuf;
pub use trial::Trial;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    Rust,
    C,
}

impl Language {
    /// What is sure to compile there. SPOJ is believed to take Rust, but of an unknown version.
    pub fn of(judge: Judge) -> Self {
        if judge.profile().rust.is_some() { Self::Rust } else { Self::C }
    }
}

/// A problem's solution, with the checkout's `common` as it is now.
pub fn rust_bundle(catalogue: &Catalogue, problem: &Problem, trial: Trial) -> Result<Bundle> {
    bundle(&request(catalogue, problem), trial)
}

pub fn request(catalogue: &Catalogue, problem: &Problem) -> Request {
    let file = |name| from_here(&problem.folder.join("src").join(name)).to_owned();
    let library = file("lib.rs");
    Request {
        main: file("main.rs"),
        own_library: library.exists().then(|| (problem.id.replace('-', "_"), library)),
        common: from_here(&catalogue.root.join("common/src/lib.rs")).into(),
        judge: problem.facts.judge,
        crates_folder: catalogue.target_folder().join("judge-crates"),
    }
}

/// Where a problem's C port is, if it has one.
pub fn port_path(problem: &Problem) -> PathBuf {
    problem.folder.join("port.c")
}

pub fn port(problem: &Problem) -> Result<String> {
    let path = port_path(problem);
    let name = from_here(&path).display();
    ensure!(path.exists(), "{} has no C port: write {name}, or pass `--lang rust`", problem.id);
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {name}"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}
