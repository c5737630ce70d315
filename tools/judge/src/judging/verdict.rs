//! The judges' verdicts.

use std::fmt;

use catalogue::Comparison;

use crate::runner::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
    RuntimeError,
    CompileError,
    /// No file failed, but some were not run. Only a whole check gets this verdict.
    Incomplete,
}

impl Verdict {
    /// The verdict on an output, where only one answer is right.
    pub fn of_output(comparison: Comparison, expected: &str, actual: &str) -> Self {
        if comparison.accepts(expected, actual) {
            Self::Accepted
        } else if comparison == Comparison::Exact && visible(expected).eq(visible(actual)) {
            Self::PresentationError
        } else {
            Self::WrongAnswer
        }
    }

    /// The verdict on a run that ended badly, whatever it printed.
    pub fn of_status(status: &Status) -> Option<Self> {
        match status {
            Status::Success => None,
            Status::Failed(_) => Some(Self::RuntimeError),
            Status::CpuTimeExceeded | Status::WallTimeExceeded => Some(Self::TimeLimitExceeded),
            Status::MemoryExceeded => Some(Self::MemoryLimitExceeded),
            Status::OutputExceeded => Some(Self::OutputLimitExceeded),
        }
    }
}

fn visible(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace())
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Accepted => "Accepted",
            Self::WrongAnswer => "Wrong Answer",
            Self::PresentationError => "Presentation Error",
            Self::TimeLimitExceeded => "Time Limit Exceeded",
            Self::MemoryLimitExceeded => "Memory Limit Exceeded",
            Self::OutputLimitExceeded => "Output Limit Exceeded",
            Self::RuntimeError => "Runtime Error",
            Self::CompileError => "Compile Error",
            Self::Incomplete => "Incomplete",
        })
    }
}

/// A verdict, and for a rejection its cause in words.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub verdict: Verdict,
    pub cause: String,
}

impl Ruling {
    pub(super) const ACCEPTED: Self = Self { verdict: Verdict::Accepted, cause: String::new() };
}
