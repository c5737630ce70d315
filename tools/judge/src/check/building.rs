//! Building what would be submitted for a user's file: the file itself, or else its bundle.

use std::path::Path;

use catalogue::{Catalogue, Judge, Problem};

use crate::bundle::{BundleError, Request, assemble, bundle, needs_bundling};
use crate::compile::{Build, BuildError, Compiler, Language};
use crate::paths::shell_word;

pub fn build_file(
    catalogue: &Catalogue,
    problem: &Problem,
    compiler: &Compiler,
    file: &Path,
) -> Result<Build, BuildError> {
    let refusal = match compiler.compile(file) {
        Ok(build) => return Ok(build),
        Err(refusal) => refusal,
    };
    let judge = problem.facts.judge.profile();
    if Language::of(file) != Some(Language::Rust) || judge.rust.is_none() {
        return Err(refusal);
    }
    // A stress test has a problem of its own, and need not name a judge.
    let is_listed = catalogue.find(&problem.id).is_ok();
    if !is_listed && problem.facts.judge == Judge::Other {
        return compiler.compile_helper(file);
    }
    let request = Request { main: file.to_owned(), ..Request::new(catalogue, problem) };
    let bundled = match assemble(&request) {
        Ok(bundled) if needs_bundling(&request) => bundled,
        _ => return Err(refusal),
    };
    let name = Path::new("the bundle");
    match compiler.compile_submission(name, Language::Rust, bundled.text.as_bytes()) {
        Ok(mut build) => {
            let id = if is_listed { &problem.id } else { "ID" };
            build.warnings.push(format!(
                "it was judged as its bundle, so submit that: cargo judge bundle {id} {}",
                shell_word(file)
            ));
            Ok(build)
        }
        // This machine lacks a crate that the judge has, and the bundle cannot do without it.
        Err(_) if matches!(refusal, BuildError::Setup(_)) => Err(refusal),
        Err(error @ BuildError::Setup(_)) => Err(error),
        // The bundler's messages name the lines of the user's own files.
        Err(error) => match bundle(&request) {
            Ok(_) | Err(BundleError::Environment(_)) => Err(error),
            Err(explained) => Err(BuildError::Compile { messages: explained.to_string() }),
        },
    }
}
