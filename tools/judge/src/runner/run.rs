//! The result of running a program once.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::limits::Usage;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Run {
    pub status: Status,
    /// The exit status, unless a signal ended it.
    pub code: Option<i32>,
    pub usage: Usage,
    pub output: Vec<u8>,
    /// The start of standard error.
    pub errors: String,
}

impl Run {
    pub fn output_text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.output)
    }
}

/// How a run ended.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub enum Status {
    /// With exit status 0, inside every limit.
    Success,
    /// With the exit status or signal described.
    Failed(String),
    CpuTimeExceeded,
    WallTimeExceeded,
    MemoryExceeded,
    OutputExceeded,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Success => "succeeded",
            Self::Failed(description) => description,
            Self::CpuTimeExceeded => "used too much CPU time",
            Self::WallTimeExceeded => "waited or slept for too long",
            Self::MemoryExceeded => "used too much memory",
            Self::OutputExceeded => "printed too much",
        })
    }
}
