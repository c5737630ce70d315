//! Building what would be submitted for a user's file: the file itself, or else its bundle.

use std::path::Path;

use catalogue::{Catalogue, Judge, Problem};

use crate::bundle::{BundleError, Request, assemble_if_needed, bundle};
use crate::compile::{Build, BuildError, Compiler, Language};
use crate::paths::shell_word;

/// If neither builds, the error is the one that tells the user more.
pub fn build_file(
    catalogue: &Catalogue,
    problem: &Problem,
    compiler: &Compiler,
    file: &Path,
) -> Result<Build, BuildError> {
    let file_error = match compiler.compile(file) {
        Ok(build) => return Ok(build),
        Err(error) => error,
    };
    let judge = problem.facts.judge;
    if Language::of(file) != Some(Language::Rust) || judge.profile().rust.is_none() {
        return Err(file_error);
    }
    // The problem of a stress test is made up. If it has no judge either, nothing is submitted.
    let is_listed = catalogue.problems.iter().any(|listed| listed.folder == problem.folder);
    if !is_listed && judge == Judge::Other {
        return compiler.compile_unrestricted(file);
    }

    let request = Request { main: file.to_owned(), ..Request::new(catalogue, problem) };
    let Some(bundled) = assemble_if_needed(&request) else { return Err(file_error) };
    let name = Path::new("the bundle");
    match compiler.compile_submission(name, Language::Rust, bundled.text.as_bytes()) {
        Ok(mut build) => {
            build.warnings.push(advice(is_listed.then_some(&problem.id), file));
            Ok(build)
        }
        // This machine lacks a crate that the judge has, and the bundle cannot do without it.
        Err(_) if matches!(file_error, BuildError::Environment(_)) => Err(file_error),
        Err(error @ BuildError::Environment(_)) => Err(error),
        // The bundler's messages name the lines of the user's own files.
        Err(error) => match bundle(&request) {
            Ok(_) | Err(BundleError::Environment(_)) => Err(error),
            Err(explained) => Err(BuildError::Compile { messages: explained.to_string() }),
        },
    }
}

/// How to get the bundle. That takes the id of a problem in the workspace.
fn advice(id: Option<&str>, file: &Path) -> String {
    let way = match id {
        Some(id) => format!("cargo judge bundle {id} {}", shell_word(file)),
        None => "add the problem with `cargo judge new`, and then use `cargo judge bundle`".into(),
    };
    format!("it was judged as its bundle, so submit that: {way}")
}
