//! A problem's solution in C, for a judge that takes no Rust.

use std::path::PathBuf;

use catalogue::{Problem, read_text};

use super::error::BundleError;

/// Where a problem's C port is, if it has one.
pub fn port_path(problem: &Problem) -> PathBuf {
    problem.folder.join("port.c")
}

pub fn port(problem: &Problem) -> Result<String, BundleError> {
    let file = port_path(problem);
    if !file.exists() {
        return Err(BundleError::NoPort { id: problem.id.clone(), file });
    }
    Ok(read_text(&file)?)
}
