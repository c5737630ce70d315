//! Between cases and the text of an input file.

use std::fmt::{Display, Write};
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::SplitAsciiWhitespace;

use anyhow::{Context, Result, bail};

use super::parts::Parts;

/// The number of cases that a statement allows when it names none.
pub const OPEN: usize = usize::MAX;

/// How a judge puts cases into a file, and how many at most.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Single,
    Counted(usize),
    UntilZero(usize),
    UntilEnd(usize),
}

impl Framing {
    pub const fn most_cases(self) -> usize {
        match self {
            Self::Single => 1,
            Self::Counted(most) | Self::UntilZero(most) | Self::UntilEnd(most) => most,
        }
    }

    /// Makes a file of the text of `count` cases.
    pub fn frame(self, count: usize, body: String) -> String {
        match self {
            Self::Counted(_) => format!("{count}\n{body}"),
            Self::UntilZero(_) => body + "0\n",
            Self::Single | Self::UntilEnd(_) => body,
        }
    }
}

pub struct Reader<'a>(Peekable<SplitAsciiWhitespace<'a>>);

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split_ascii_whitespace().peekable())
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str> {
        self.0.next().with_context(|| format!("expected {what}, found the end of the input"))
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let word = self.word(what)?;
        let number = word.parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.with_context(|| format!("expected {what} ({least} to {most}), found `{word}`"))
    }

    pub fn numbers(
        &mut self,
        count: u64,
        what: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Vec<u64>> {
        (0..count).map(|_| self.number(what, range.clone())).collect()
    }

    pub fn pairs(
        &mut self,
        count: u64,
        what: &str,
        range: RangeInclusive<u64>,
    ) -> Result<Vec<(u64, u64)>> {
        let numbers = self.numbers(2 * count, what, range)?;
        Ok(numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect())
    }

    /// A count, then that many sizes.
    pub fn piles(
        &mut self,
        count: RangeInclusive<u64>,
        sizes: RangeInclusive<u64>,
    ) -> Result<Vec<u64>> {
        let count = self.number("the number of piles", count)?;
        self.numbers(count, "a pile size", sizes)
    }
}

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn line(&mut self, words: impl IntoIterator<Item = impl Display>) {
        for (index, word) in words.into_iter().enumerate() {
            self.0 += if index == 0 { "" } else { " " };
            write!(self.0, "{word}").expect("a string takes any text");
        }
        self.0.push('\n');
    }

    /// A line for each pair.
    pub fn pairs(&mut self, pairs: &[(u64, u64)]) {
        pairs.iter().for_each(|&(left, right)| self.line([left, right]));
    }

    /// A line with the count, and a line with the sizes.
    pub fn piles(&mut self, piles: &[u64]) {
        self.line([piles.len()]);
        self.line(piles);
    }
}

impl<Case> Parts<Case> {
    /// Reads any number of cases, so that the benchmark's file can be read too.
    pub fn read_file(&self, input: &str) -> Result<Vec<Case>> {
        let mut reader = Reader::new(input);
        let count = match self.framing {
            Framing::Single => 1,
            Framing::Counted(_) => reader.number("the number of cases", 1..=u32::MAX.into())?,
            Framing::UntilZero(_) | Framing::UntilEnd(_) => u64::MAX,
        };
        let mut cases = Vec::new();
        for number in 1..=count {
            match self.framing {
                Framing::UntilZero(_) if reader.0.next_if_eq(&"0").is_some() => break,
                Framing::UntilEnd(_) if reader.0.peek().is_none() => break,
                _ => {
                    cases.push((self.read)(&mut reader).with_context(|| format!("case {number}"))?)
                }
            }
        }
        match reader.0.next() {
            Some(word) => bail!("expected nothing after the last case, found `{word}`"),
            None => Ok(cases),
        }
    }

    pub fn write_case(&self, case: &Case) -> String {
        let mut writer = Writer::default();
        (self.write)(case, &mut writer);
        writer.0
    }

    pub fn write_file(&self, cases: &[Case]) -> String {
        let mut writer = Writer::default();
        cases.iter().for_each(|case| (self.write)(case, &mut writer));
        self.framing.frame(cases.len(), writer.0)
    }
}
