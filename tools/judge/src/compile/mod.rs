//! Turning a source file, or a crate of the workspace, into a [`Program`](crate::program::Program).
//!
//! [`Compiler::compile`] copies a file and adapts it to this machine (`source`, `java`, `windows`),
//! adds the judge's flags (`flags`, `rustc`, `crates`), and runs the compiler (`recipe`) under one
//! standard after another (`search`). It fails if the judge would refuse the file (`refusals`), or
//! if this machine lacks one of the judge's libraries (`missing`). Some languages then get limits of
//! their own (`running`).
//!
//! Cargo builds the crates of the workspace (`workspace`).

mod build;
mod compiler;
mod crates;
mod error;
mod flags;
mod java;
mod language;
mod missing;
mod pattern;
mod preprocessed;
mod recipe;
mod refusals;
mod running;
mod rustc;
mod search;
mod source;
mod standard;
mod windows;
mod workspace;

pub use build::Build;
pub use compiler::Compiler;
pub use crates::OfferedCrate;
pub use error::BuildError;
pub use language::Language;
pub use missing::ensure_nothing_is_missing;
pub use standard::Standard;
pub use workspace::{build_referees, build_solution, build_solutions};
