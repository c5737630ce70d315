//! What the bundler is given.

use std::path::PathBuf;

use catalogue::{Catalogue, Judge, Problem};

use crate::compile::crates_folder;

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
            crates_folder: crates_folder(catalogue),
        }
    }
}
