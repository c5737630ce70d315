//! The judges' verdicts, and their ways of comparing output.

use std::fmt;

use crate::catalogue::Judge;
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

/// A rule for comparing output. Under either, CRLF is the same as LF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Other spacing is a presentation error.
    Exact,
    /// Blanks at the ends of lines and of the file do not count.
    Trimmed,
}

impl Comparison {
    pub fn of(judge: Judge) -> Self {
        match judge {
            Judge::Hdu | Judge::Poj | Judge::Uva => Self::Exact,
            Judge::Luogu | Judge::Spoj | Judge::Ipsc | Judge::Other => Self::Trimmed,
        }
    }

    pub fn verdict(self, expected: &str, actual: &str) -> Verdict {
        let [left, right] = [expected, actual].map(|text| text.bytes().filter(is_visible));
        if self.first_difference(expected, actual).is_none() {
            Verdict::Accepted
        } else if self == Self::Exact && left.eq(right) {
            Verdict::PresentationError
        } else {
            Verdict::WrongAnswer
        }
    }

    /// The index of the first line that differs.
    pub fn first_difference(self, expected: &str, actual: &str) -> Option<usize> {
        let (mut left, mut right) = (self.lines(expected), self.lines(actual));
        let pairs = std::iter::repeat_with(|| (left.next(), right.next()));
        pairs.take_while(|pair| *pair != (None, None)).position(|(left, right)| left != right)
    }

    /// What counts of each line: its text, and whether a line break must follow.
    fn lines(self, text: &str) -> impl Iterator<Item = (&str, bool)> {
        let text = if self == Self::Exact { text } else { text.trim_ascii_end() };
        text.split_inclusive('\n').map(move |line| match (self, line.strip_suffix('\n')) {
            (Self::Exact, Some(line)) => (line.strip_suffix('\r').unwrap_or(line), true),
            (Self::Exact, None) => (line, false),
            (Self::Trimmed, _) => (line.trim_ascii_end(), false),
        })
    }
}

fn is_visible(byte: &u8) -> bool {
    !byte.is_ascii_whitespace()
}
