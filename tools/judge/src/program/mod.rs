//! Turning a source file, or a solution of the workspace, into something that runs.

mod cargo;
mod compile;
mod language;
mod recipe;
mod source;

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

pub use cargo::{build_referees, build_solutions};
pub use compile::{Build, Compiler};

/// A command that reads standard input and writes standard output.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The executable, which for Python or Java is the runtime.
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, &'static str)>,
    /// The name of its runtime, and a program that only starts that.
    pub idle: Option<(&'static str, Box<Program>)>,
    /// Holds what was compiled, and goes when the last copy of the program does.
    _folder: Option<Arc<TempDir>>,
}

impl Program {
    /// An executable that already exists. The path must be absolute, or a bare name.
    pub fn executable(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// The same program, with more arguments after its own.
    pub fn with(&self, more: &[OsString]) -> Self {
        Self { arguments: [&self.arguments, more].concat(), ..self.clone() }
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
