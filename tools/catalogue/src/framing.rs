//! The four ways in which judges put cases into a file.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// One case.
    Single,
    /// The number of cases, and then the cases.
    Counted,
    /// Cases, and then `0`.
    UntilZero,
    /// Cases, to the end of the file.
    UntilEnd,
}

impl Framing {
    /// Makes a file from the text of `count` cases.
    pub fn frame(self, count: usize, body: String) -> String {
        match self {
            Self::Counted => format!("{count}\n{body}"),
            Self::UntilZero => body + "0\n",
            Self::Single | Self::UntilEnd => body,
        }
    }
}
