//! The judges' verdicts.

use catalogue::Comparison;

use crate::runner::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "title_case")]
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
        let [left, right] =
            [expected, actual].map(|text| text.bytes().filter(|byte| !byte.is_ascii_whitespace()));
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
