//! The one file that a judge takes: a Rust bundle, or a problem's C port.
//!
//! A bundle is the program as it is written, and then one module for each library that it uses.
//! The bundler works on tokens, and resolves no names. `assembly.rs` shows its steps in order.

mod assembly;
mod code;
mod error;
mod imports;
mod kinds;
mod lexer;
mod library;
mod macros;
mod modules;
mod parts;
mod paths;
mod port;
mod saving;
mod stand_in;
mod trial;

use std::path::PathBuf;

use catalogue::{Catalogue, Judge, Problem, read_text};
use itertools::Itertools;

pub use assembly::assemble;
use code::Code;
pub use error::{BundleError, Place, Remark};
pub use port::{port, port_path};
pub use saving::Outputs;

use crate::compile::{Language, OfferedCrate};

/// What to bundle, and for which judge. A crate is given by its root file.
#[derive(Clone, Debug)]
pub struct Request {
    pub main: PathBuf,
    pub own_library: Option<OwnLibrary>,
    pub common: PathBuf,
    pub judge: Judge,
    /// Where the crates that the judge offers are built.
    pub crates_folder: PathBuf,
}

/// The `src/lib.rs` of a problem.
#[derive(Clone, Debug)]
pub struct OwnLibrary {
    pub name: String,
    pub root: PathBuf,
}

#[derive(Debug)]
pub struct Bundle {
    pub text: String,
    pub warnings: Vec<String>,
    /// The files that were read to make it.
    pub sources: Vec<PathBuf>,
    code: Code,
    /// The imports that it cannot serve.
    left_out: Vec<Remark>,
    offered: Vec<OfferedCrate>,
}

impl Request {
    /// For a problem's solution. Set `main` to bundle another program.
    pub fn new(catalogue: &Catalogue, problem: &Problem) -> Self {
        let library = OwnLibrary {
            name: problem.id.replace('-', "_"),
            root: problem.folder.join("src/lib.rs"),
        };
        Self {
            main: problem.folder.join("src/main.rs"),
            own_library: library.root.exists().then_some(library),
            common: catalogue.root.join("common/src/lib.rs"),
            judge: problem.facts.judge,
            crates_folder: catalogue.target_folder().join("judge-crates"),
        }
    }
}

impl Bundle {
    /// The arguments with which rustc finds the judge's own crates. It builds those that are used.
    pub fn crate_arguments(&self) -> anyhow::Result<Vec<String>> {
        let rustc = Language::Rust.compiler()?;
        self.offered.iter().map(|offered| offered.build(&rustc)).flatten_ok().collect()
    }
}

/// Whether the bundle differs from the file. If the file cannot be bundled, the answer is no.
pub fn needs_bundling(request: &Request) -> bool {
    match (assemble(request), read_text(&request.main)) {
        (Ok(bundle), Ok(text)) => bundle.text != text,
        _ => false,
    }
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
    let edition = profile.rust.map_or("2024", |rust| rust.editions[0]);
    let diagnostics = trial::compile(&bundle, edition)?;
    if !diagnostics.errors.is_empty() {
        let remarks = diagnostics.errors.into_iter().chain(bundle.left_out);
        return Err(BundleError::DoesNotCompile(remarks.unique_by(Remark::to_string).collect()));
    }
    bundle.warnings.extend(diagnostics.warnings.iter().map(Remark::to_string));
    Ok(bundle)
}
