//! Why there is no program.

use std::{fmt, io};

#[derive(Debug)]
pub enum BuildError {
    /// The compiler refused the source. This is the program's fault.
    Compile { messages: String },
    /// The build could not be tried, as when a compiler is missing.
    Environment(anyhow::Error),
}

impl fmt::Display for BuildError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Compile { messages } => formatter.write_str(messages.trim_end()),
            Self::Environment(error) => write!(formatter, "{error:#}"),
        }
    }
}

impl std::error::Error for BuildError {}

impl From<anyhow::Error> for BuildError {
    fn from(error: anyhow::Error) -> Self {
        Self::Environment(error)
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Environment(error.into())
    }
}
