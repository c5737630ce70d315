//! The one file that a judge takes: a Rust bundle, or a problem's C port.
//!
//! A bundle is the program as it is written, and then one module for each library that it uses.
//! The bundler works on tokens, and resolves no names. `assembly.rs` shows its steps in order.

mod advice;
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
mod submission;
mod trial;
mod unavailable;

use catalogue::read_text;

pub use advice::advice;
pub use assembly::{Bundle, assemble};
pub use error::{BundleError, Place, Remark};
pub use port::port;
pub use request::{OwnLibrary, Request};
pub use submission::{FileToSubmit, SubmissionLanguage};
pub use trial::bundle;

/// The bundle as [`assemble`] makes it, unless it is the file itself or cannot be made.
pub fn assemble_if_needed(request: &Request) -> Option<Bundle> {
    let text = read_text(&request.main).ok()?;
    assemble(request).ok().filter(|bundle| bundle.text != text)
}
