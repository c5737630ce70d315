//! Why there is no bundle.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use catalogue::Judge;

use crate::paths::from_here;

/// A line of a source file.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: Arc<Path>,
    pub line: usize,
}

/// Something that is said about a line.
#[derive(Clone, Debug)]
pub struct Remark {
    pub place: Place,
    pub message: String,
}

#[derive(Debug)]
pub enum BundleError {
    /// A file cannot be read, or the compiler cannot be run.
    Environment(anyhow::Error),
    /// The source is not Rust, or uses what a bundle cannot have.
    Unsupported(Remark),
    /// The compiler's errors, and then the imports that were left out.
    DoesNotCompile(Vec<Remark>),
    TooLarge {
        main: PathBuf,
        bytes: usize,
        judge: Judge,
        limit: usize,
    },
    NoPort {
        id: String,
        file: PathBuf,
    },
}

impl Place {
    pub(super) fn remark(&self, message: impl Into<String>) -> Remark {
        Remark { place: self.clone(), message: message.into() }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{}:{}: {}",
            from_here(&self.place.file).display(),
            self.place.line,
            self.message
        )
    }
}

impl fmt::Display for BundleError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Environment(error) => write!(formatter, "{error:#}"),
            Self::Unsupported(remark) => write!(formatter, "{remark}"),
            Self::DoesNotCompile(remarks) => {
                writeln!(formatter, "the bundle does not compile:")?;
                for remark in remarks {
                    writeln!(formatter, "{remark}")?;
                }
                formatter.write_str(
                    "A bundle can use std, `common` and parts of proconio and itertools, and no \
                     other crate: see docs/submitting.md.",
                )
            }
            Self::TooLarge { main, bytes, judge, limit } => {
                let main = from_here(main).display();
                write!(formatter, "{main} makes {bytes} bytes, and {judge} takes only {limit}")
            }
            Self::NoPort { id, file } => {
                let file = from_here(file).display();
                write!(formatter, "{id} has no C port: write {file}, or pass `--lang rust`")
            }
        }
    }
}

impl std::error::Error for BundleError {}

impl From<anyhow::Error> for BundleError {
    fn from(error: anyhow::Error) -> Self {
        Self::Environment(error)
    }
}
