//! Reads the words of an input, and says what was expected where one is wrong.

use std::fmt::Display;
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitAsciiWhitespace};

use anyhow::{Context, Error, Result, anyhow};

use crate::fields::Fields;

/// The unread words of a text. In each function, `what` names the value for an error message.
pub struct Reader<'a> {
    words: Peekable<SplitAsciiWhitespace<'a>>,
    /// Where to note each number, when the generators are tested.
    fields: Option<&'a mut Fields>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { words: text.split_ascii_whitespace().peekable(), fields: None }
    }

    /// A reader that notes every number in `fields`.
    pub(crate) fn noting(text: &'a str, fields: &'a mut Fields) -> Self {
        Self { fields: Some(fields), ..Self::new(text) }
    }

    /// The next word, which stays unread.
    pub(crate) fn peek(&mut self) -> Option<&'a str> {
        self.words.peek().copied()
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str> {
        self.words.next().with_context(|| format!("expected {what}, found the end of the input"))
    }

    /// A whole number of any type, with or without a sign.
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: Copy + FromStr + PartialOrd + Display + TryInto<i128>,
    {
        let number = parse(self.word(what)?, what, &range)?;
        if let Some(fields) = &mut self.fields {
            fields.note(what, widen(number), widen(*range.start())..=widen(*range.end()));
        }
        Ok(number)
    }

    /// The number of cases at the start of a file. Its bound is checked elsewhere.
    pub(crate) fn case_count(&mut self) -> Result<u32> {
        let what = "the number of cases";
        parse(self.word(what)?, what, &(1..=u32::MAX))
    }

    pub fn numbers<T>(&mut self, count: u64, what: &str, range: RangeInclusive<T>) -> Result<Vec<T>>
    where
        T: Copy + FromStr + PartialOrd + Display + TryInto<i128>,
    {
        let mut numbers = Vec::new();
        for _ in 0..count {
            numbers.push(self.number(what, range.clone())?);
        }
        Ok(numbers)
    }

    /// `count` pairs of numbers, such as edges.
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

fn parse<T>(word: &str, what: &str, range: &RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    match word.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(bad_number(what, range.start(), range.end(), word)),
    }
}

/// Only a `u128` can be too large for this.
fn widen(number: impl TryInto<i128>) -> i128 {
    number.try_into().unwrap_or(i128::MAX)
}

fn bad_number(what: &str, least: &dyn Display, most: &dyn Display, word: &str) -> Error {
    anyhow!("expected {what} ({least} to {most}), found `{word}`")
}
