//! What `cargo test` and `cargo judge` must agree on. It is a crate of its own, so that the tests of
//! a problem can use it without building a tool.

mod address;
mod comparison;
mod framing;
mod judges;
mod sources;
mod stored;

pub use address::{judge_of_id, problem_at};
pub use comparison::Comparison;
pub use framing::Framing;
pub use judges::{DEFAULT_MEMORY_KB, Judge, Profile, Rust};
pub use sources::{kept_program, sources_under};
pub use stored::{COMPILER_OUTPUT, StoredFiles, text_of};
