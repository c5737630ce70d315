//! Reads the words of an input, and says what was expected where one is wrong.

use std::fmt::Display;
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::{FromStr, SplitAsciiWhitespace};

use anyhow::{Context, Error, Result, anyhow};

/// The unread words of a text. In each function, `what` names the value for an error message.
pub struct Reader<'a> {
    words: Peekable<SplitAsciiWhitespace<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { words: text.split_ascii_whitespace().peekable() }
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
        T: FromStr + PartialOrd + Display,
    {
        let word = self.word(what)?;
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(bad_number(what, range.start(), range.end(), word)),
        }
    }

    pub fn numbers<T>(&mut self, count: u64, what: &str, range: RangeInclusive<T>) -> Result<Vec<T>>
    where
        T: Copy + FromStr + PartialOrd + Display,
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

fn bad_number(what: &str, least: &dyn Display, most: &dyn Display, word: &str) -> Error {
    anyhow!("expected {what} ({least} to {most}), found `{word}`")
}
