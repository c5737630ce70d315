//! The judges' verdicts.

use std::fmt;

use judging::Comparison;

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
}

impl Verdict {
    /// The verdict on an output, where only one answer is right.
    pub fn of_output(comparison: Comparison, expected: &str, actual: &str) -> Self {
        let [left, right] = [expected, actual].map(|text| text.bytes().filter(is_visible));
        if comparison.accepts(expected, actual) {
            Self::Accepted
        } else if comparison == Comparison::Exact && left.eq(right) {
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
        })
    }
}

fn is_visible(byte: &u8) -> bool {
    !byte.is_ascii_whitespace()
}
