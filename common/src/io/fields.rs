//! What to read after `with` in `input!`: fields that know their name and their range.

use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;

use proconio::source::{RuntimeReadable, Source};

use super::fault::{describe, reject};
use super::input::is_input;
use super::reader::reader;

/// The largest value that solutions accept: 10^18.
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

/// A whole number without a sign. Made by [`number`].
#[derive(Clone, Copy)]
pub struct Number<T> {
    name: &'static str,
    least: T,
    most: T,
}

/// A number in `range`. Anything else is rejected as not being `name`.
pub fn number<T>(name: &'static str, range: RangeInclusive<T>) -> Number<T> {
    let (least, most) = range.into_inner();
    Number { name, least, most }
}

impl<T: Copy + TryFrom<u64> + PartialOrd + Display> Number<T> {
    /// `count` such numbers.
    pub fn times(self, count: usize) -> List<Self> {
        List(self, count)
    }

    /// `count` pairs of such numbers.
    pub fn pairs(self, count: usize) -> List<Pair<Self>> {
        List(Pair(self), count)
    }

    #[inline(always)]
    fn accept(self, value: u64) -> Option<T> {
        T::try_from(value).ok().filter(|value| (self.least..=self.most).contains(value))
    }

    #[cold]
    fn parse(self, token: Option<&str>) -> T {
        let Self { name, least, most } = self;
        let digits = token.filter(|token| !token.starts_with('+'));
        let value = digits.and_then(|digits| self.accept(digits.parse().ok()?));
        value.unwrap_or_else(|| reject(format!("{name} ({least} to {most})"), describe(token)))
    }
}

impl<T: Copy + TryFrom<u64> + PartialOrd + Display> RuntimeReadable for Number<T> {
    type Output = T;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let accept = |value| self.accept(value);
        let plain = if is_input::<S>() { reader().plain_number(accept) } else { None };
        plain.unwrap_or_else(|| self.parse(source.next_token()))
    }
}

/// A field read a number of times. Made by [`Number::times`] and [`Number::pairs`].
pub struct List<F>(F, usize);

impl<F: RuntimeReadable + Copy> RuntimeReadable for List<F> {
    type Output = Vec<F::Output>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        // The count is only a claim until the items arrive.
        let mut items = Vec::with_capacity(self.1.min(1 << 20));
        for _ in 0..self.1 {
            items.push(self.0.read(source));
        }
        items
    }
}

/// A field read twice. Made by [`Number::pairs`].
#[derive(Clone, Copy)]
pub struct Pair<F>(F);

impl<F: RuntimeReadable + Copy> RuntimeReadable for Pair<F> {
    type Output = (F::Output, F::Output);

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        (self.0.read(source), self.0.read(source))
    }
}

/// A token of a fixed length. Made by [`word`].
pub struct Word(&'static str, usize);

/// Exactly `length` ASCII characters, as bytes. Anything else is rejected as not being `name`.
pub fn word(name: &'static str, length: usize) -> Word {
    Word(name, length)
}

impl RuntimeReadable for Word {
    type Output = Vec<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<u8> {
        let Self(name, length) = self;
        let plain = if is_input::<S>() { reader().plain_word(length) } else { None };
        plain.unwrap_or_else(|| match source.next_token() {
            Some(token) if token.len() == length && token.is_ascii() => token.into(),
            token => reject(format!("{name} (ASCII, of length {length})"), describe(token)),
        })
    }
}
