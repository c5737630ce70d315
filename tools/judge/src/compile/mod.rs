//! Turning a source file, or a crate of the workspace, into a [`Program`](crate::program::Program).
//!
//! [`Compiler::compile`] has these steps:
//!
//! 1. Copy the file, and adapt it to this machine (`source`, `java`, `windows`).
//! 2. Choose the compiler (`language`, `rustc`) and the judge's flags (`flags`, `crates`).
//! 3. Run the compiler (`recipe`) under one standard after another (`standard_search`),
//!    and again if the judge's compiler would forgive more (`flags`, `unix_names`).
//! 4. If that fails, see whether this machine lacks one of the judge's libraries (`missing`).
//! 5. See whether the judge would refuse the file all the same (`refusals`, `preprocessed`).
//! 6. Give the program the stack and the time that its language gets (`run_settings`).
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
mod run_settings;
mod rustc;
mod source;
mod standard;
mod standard_search;
mod unix_names;
mod windows;
mod workspace;

pub use build::Build;
pub use compiler::Compiler;
pub use crates::{OfferedCrate, crates_folder};
pub use error::BuildError;
pub use language::Language;
pub use missing::ensure_nothing_is_missing;
pub(crate) use pattern::pattern;
pub use standard::Standard;
pub use workspace::{build_referees, build_solution};
