//! Something that can be run.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

/// A command that reads standard input and writes standard output.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The executable, which for Python or Java is the runtime.
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, &'static str)>,
    /// The user's environment variables that it gets, besides the few that every program gets.
    pub inherits: &'static [&'static str],
    /// Its stack, if the judge gives its language a different one than the problem's.
    pub stack_kb: Option<u64>,
    /// By how much the judge multiplies the time limit for its language.
    pub time_factor: Option<u32>,
    pub runtime: Option<Box<Runtime>>,
    /// Holds what was compiled, and is removed when the last copy of the program is dropped.
    pub folder: Option<Arc<TempDir>>,
}

/// An interpreter or a virtual machine, which needs time and memory only to start.
#[derive(Clone, Debug)]
pub struct Runtime {
    pub name: &'static str,
    /// A program that starts the runtime and does nothing else.
    pub empty_program: Program,
}

impl Program {
    /// An executable that already exists. The path must be absolute, or a bare name.
    pub fn executable(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// The same program, with more arguments after its own.
    pub fn with_arguments(&self, more: &[OsString]) -> Self {
        let mut program = self.clone();
        program.arguments.extend_from_slice(more);
        program
    }
}
