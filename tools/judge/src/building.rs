//! Building what would be submitted: a file itself, or else its bundle.

use std::path::Path;

use catalogue::{Catalogue, Judge, Problem};

use crate::bundle::{Bundle, BundleError, Request, assemble, assemble_if_needed, bundle};
use crate::compile::{Build, BuildError, Compiler, Language, build_solution};
use crate::paths::shell_word;

/// The solution in `problems/ID`. Cargo builds it if there is no judge that takes its bundle.
pub fn build_workspace_solution(
    catalogue: &Catalogue,
    problem: &Problem,
    compiler: &Compiler,
) -> Result<Build, BuildError> {
    let judge = problem.facts.judge;
    let profile = judge.profile();
    if judge == Judge::Other || profile.takes_output || profile.rust.is_none() {
        return build_solution(catalogue, problem).map(Build::from);
    }
    let request = Request::new(catalogue, problem);
    let bundled = assemble(&request).map_err(to_build_error)?;
    let mut build = build_bundle(compiler, &request, &bundled)?;
    build.notes.push(advice(Some(&problem.id), None));
    Ok(build)
}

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
    match build_bundle(compiler, &request, &bundled) {
        Ok(mut build) => {
            build.warnings.push(advice(is_listed.then_some(&problem.id), Some(file)));
            Ok(build)
        }
        // This machine lacks a crate that the judge has, and the bundle cannot do without it.
        Err(_) if matches!(file_error, BuildError::Environment(_)) => Err(file_error),
        Err(error) => Err(error),
    }
}

fn build_bundle(
    compiler: &Compiler,
    request: &Request,
    bundled: &Bundle,
) -> Result<Build, BuildError> {
    let name = Path::new("the bundle");
    match compiler.compile_submission(name, Language::Rust, bundled.text.as_bytes()) {
        // The bundler's messages name the lines of the user's own files.
        Err(error @ BuildError::Compile { .. }) => match bundle(request) {
            Ok(_) | Err(BundleError::Environment(_)) => Err(error),
            Err(explained) => Err(to_build_error(explained)),
        },
        built => built,
    }
}

fn to_build_error(error: BundleError) -> BuildError {
    match error {
        BundleError::Environment(cause) => BuildError::Environment(cause),
        fault => BuildError::Compile { messages: fault.to_string() },
    }
}

/// How to get the bundle. That takes the id of a problem in the workspace.
fn advice(id: Option<&str>, file: Option<&Path>) -> String {
    let way = match (id, file) {
        (Some(id), Some(file)) => format!("cargo judge bundle {id} {}", shell_word(file)),
        (Some(id), None) => format!("cargo judge bundle {id}"),
        (None, _) => {
            "add the problem with `cargo judge new`, and then use `cargo judge bundle`".into()
        }
    };
    format!("it was judged as its bundle, so submit that: {way}")
}
