//! The one file that a judge takes: a Rust bundle, or a problem's C port.
//!
//! A bundle is the program as it is written, and then one module for each library that it uses.
//! The bundler works on tokens, and resolves no names. `assembly.rs` shows its steps in order.

mod assembly;
mod code;
mod error;
mod extern_crates;
mod imports;
mod kinds;
mod lexer;
mod library;
mod macros;
mod modules;
mod parts;
mod paths;
mod port;
mod request;
mod stand_in;
mod trial;
mod unavailable;

use catalogue::read_text;
use itertools::Itertools;

pub use assembly::{Bundle, assemble};
pub use error::{BundleError, Place, Remark};
pub use port::{port, port_path};
pub use request::{OwnLibrary, Request};

/// The bundle as [`assemble`] makes it, unless it is the file itself or cannot be made.
pub fn assemble_if_needed(request: &Request) -> Option<Bundle> {
    let text = read_text(&request.main).ok()?;
    assemble(request).ok().filter(|bundle| bundle.text != text)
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
