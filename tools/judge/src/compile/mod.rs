//! Turning a source file, or a crate of the workspace, into a [`Program`](crate::program::Program).
//!
//! [`Compiler::compile`] reads a file and adapts it to this machine (`source`), notes why the judge
//! would refuse it (`refusals`), adds the judge's flags (`flags`), and runs the compiler (`recipe`)
//! under one standard after another (`standard`). Cargo builds the crates (`workspace`).

mod build;
mod compiler;
mod error;
mod flags;
mod language;
mod recipe;
mod refusals;
mod source;
mod standard;
mod workspace;

pub use build::Build;
pub use compiler::Compiler;
pub use error::BuildError;
pub use language::Language;
pub use standard::Standard;
pub use workspace::{build_referees, build_solution, build_solutions};
