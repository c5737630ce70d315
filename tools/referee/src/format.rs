//! Converts between test cases and the text of an input file.

use std::fmt::{Display, Write};
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitAsciiWhitespace};

use crate::prelude::*;

pub struct Reader<'a>(Peekable<SplitAsciiWhitespace<'a>>);

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split_ascii_whitespace().peekable())
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str> {
        self.0.next().with_context(|| format!("expected {what}, found the end of the input"))
    }

    /// A whole number of any type, with or without a sign.
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.word(what)?;
        let number = word.parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.with_context(|| format!("expected {what} ({least} to {most}), found `{word}`"))
    }

    pub fn numbers<T>(&mut self, count: u64, what: &str, range: RangeInclusive<T>) -> Result<Vec<T>>
    where
        T: Copy + FromStr + PartialOrd + Display,
    {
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
pub struct Writer(pub(crate) String);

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

/// Reads any number of cases, so that the benchmark's file can be read too.
pub fn read_file<R: Referee>(input: &str) -> Result<Vec<R::Case>> {
    let mut reader = Reader::new(input);
    let count = match R::FRAMING {
        Framing::Single => 1,
        Framing::Counted => reader.number("the number of cases", 1..=u32::MAX)?,
        Framing::UntilZero | Framing::UntilEnd => u32::MAX,
    };
    let mut cases = Vec::new();
    for number in 1..=count {
        match R::FRAMING {
            Framing::UntilZero if reader.0.next_if_eq(&"0").is_some() => break,
            Framing::UntilEnd if reader.0.peek().is_none() => break,
            _ => cases.push(R::read(&mut reader).with_context(|| format!("case {number}"))?),
        }
    }
    match reader.0.next() {
        Some(word) => bail!("expected nothing after the last case, found `{word}`"),
        None => Ok(cases),
    }
}

pub fn read_legal<R: Referee>(input: &str) -> Result<Vec<R::Case>> {
    let cases = read_file::<R>(input)?;
    let (count, most) = (cases.len(), R::MOST_CASES.unwrap_or(usize::MAX));
    ensure!(count > 0, "the input holds no case");
    ensure!(count <= most, "the input holds {count} cases, and {most} are allowed");
    R::fit_together(&cases).map(|()| cases)
}

pub fn write_case<R: Referee>(case: &R::Case) -> String {
    let mut writer = Writer::default();
    R::write(case, &mut writer);
    writer.0
}

pub fn write_file<R: Referee>(cases: &[R::Case]) -> String {
    let mut writer = Writer::default();
    cases.iter().for_each(|case| R::write(case, &mut writer));
    R::FRAMING.frame(cases.len(), writer.0)
}
