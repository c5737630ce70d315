//! The workspace's problems, their judges and their stored cases: all that `cargo test` and the
//! tools must agree on. It is quick to build, because the tests of every problem use it.

mod address;
mod cargo;
pub mod cases;
mod comparison;
mod facts;
mod framing;
mod judges;
mod libraries;
mod manifest;
mod problem;
mod profile;
pub mod protocol;
mod sources;
mod text;
mod workspace;

pub use address::{judge_of_id, problem_at};
pub use cargo::cargo;
pub use comparison::Comparison;
pub use facts::Facts;
pub use framing::Framing;
pub use judges::Judge;
pub use libraries::Library;
pub use problem::Problem;
pub use profile::{Fact, Java, Profile, Refused, Rust};
pub use sources::{kept_program, sources_under};
pub use text::{lossy_text_of, read_bytes, read_text, text_of};
pub use workspace::{Catalogue, workspace_root};
