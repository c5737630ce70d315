//! Our own small stand-ins for the libraries, which are too large to paste.
//!
//! The other files of this folder are text for bundles, and no part of this crate. They must
//! compile with rustc 1.75.

use super::outline::Outline;

pub const SHORT_IO: &str = include_str!("short_io.rs");

const FRAMINGS: [&str; 4] = ["single_case", "counted_cases", "cases_until_zero", "cases_until_end"];

/// How a bundle reads its input.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Reader {
    /// Stand-ins for `common::io` and for `input! { from source, name: with field }`.
    Short,
    /// The real `common::io`, and a stand-in for the whole of proconio.
    #[default]
    Full,
}

impl Reader {
    /// Those worth trying, best first. The short reader belongs to one run of cases; of all else
    /// that it lacks, the compiler will tell.
    pub fn for_solution(solution: &Outline) -> &'static [Self] {
        let tokens = solution.sources.iter().flat_map(|source| source.tokens.windows(2));
        let runs = tokens.filter(|pair| FRAMINGS.contains(&&*pair[0].text) && pair[1].text == "(");
        if runs.count() == 1 { &[Self::Short, Self::Full] } else { &[Self::Full] }
    }

    pub fn proconio(self) -> &'static str {
        match self {
            Self::Short => include_str!("short_input.rs"),
            Self::Full => concat!(include_str!("full_input.rs"), "\n", include_str!("items.rs")),
        }
    }
}
