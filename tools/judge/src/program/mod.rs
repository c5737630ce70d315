//! Turning a source file, or a solution of the workspace, into something that runs.

mod cargo;
mod compile;

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

pub use cargo::{build_referees, build_solutions};
pub use compile::{compile, compile_c_text, compile_rust_text};

/// A command that reads standard input and writes standard output.
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<OsString>,
    /// Holds a compiled executable, and goes when the last copy of the program does.
    _folder: Option<Arc<TempDir>>,
}

impl Program {
    /// An executable that already exists. The path must be absolute.
    pub fn executable(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), arguments: Vec::new(), _folder: None }
    }

    /// The executable, which for a script is its interpreter.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    /// For a script, a program that only starts its interpreter.
    pub fn idle_interpreter(&self) -> Option<Self> {
        let idle = Self { arguments: vec!["-c".into(), "pass".into()], ..self.clone() };
        (!self.arguments.is_empty()).then_some(idle)
    }
}

/// The compiler's messages. Unlike other errors of this module, it is the program's fault: tell it
/// from them with [`anyhow::Error::downcast`].
#[derive(Clone, Debug)]
pub struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.trim_end())
    }
}

impl std::error::Error for CompileError {}
