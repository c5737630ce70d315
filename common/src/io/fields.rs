//! What to read after `with` in `input!`: fields that know their name and their range.

use std::{fmt::Display, io::BufRead, ops::RangeInclusive};

use proconio::source::{RuntimeReadable, Source};

use super::fault::{describe, reject};

/// The largest value that solutions accept: 10^18.
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

/// A whole number of at most 64 bits, made by [`number`] or [`signed_number`].
#[derive(Clone, Copy)]
pub struct Number<T>(&'static str, (T, T), fn(&str) -> Option<T>);
/// A token of a fixed length. Made by [`word`].
pub struct Word(&'static str, usize);
/// A field read a number of times. Made by [`Number::times`] and [`Number::pairs`].
pub struct List<F>(F, usize);
/// A field read twice. Made by [`Number::pairs`].
#[derive(Clone, Copy)]
pub struct Pair<F>(F);

/// A number in `range`. Anything else causes an error which says that `name` was expected.
pub fn number<T>(name: &'static str, range: RangeInclusive<T>) -> Number<T> {
    Number(name, range.into_inner(), |_| None)
}

/// The same for a number that may be negative.
pub fn signed_number(name: &'static str, range: RangeInclusive<i64>) -> Number<i64> {
    Number(name, range.into_inner(), |token| token.parse().ok())
}

/// Exactly `length` ASCII characters, as bytes. Otherwise an error says that `name` was expected.
pub fn word(name: &'static str, length: usize) -> Word {
    Word(name, length)
}

impl<T> Number<T> {
    /// `count` such numbers.
    pub fn times(self, count: usize) -> List<Self> {
        List(self, count)
    }

    /// `count` pairs of such numbers.
    pub fn pairs(self, count: usize) -> List<Pair<Self>> {
        List(Pair(self), count)
    }
}

impl<T: Copy + TryFrom<u64> + PartialOrd + Display> RuntimeReadable for Number<T> {
    type Output = T;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let (Self(name, (least, most), negative), token) = (self, source.next_token());
        let value = token.and_then(|token| match token.as_bytes() {
            [b'-', ..] => negative(token),
            [b'+', ..] => None,
            _ => T::try_from(token.parse().ok()?).ok(),
        });
        let value = value.filter(|value| (least..=most).contains(value));
        value.unwrap_or_else(|| reject(format!("{name} ({least} to {most})"), describe(token)))
    }
}

impl RuntimeReadable for Word {
    type Output = Vec<u8>;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<u8> {
        let Self(name, length) = self;
        let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic());
        match source.next_token() {
            Some(token) if token.len() == length && is_plain(token) => token.into(),
            token => reject(format!("{name} (ASCII, of length {length})"), describe(token)),
        }
    }
}

impl<F: RuntimeReadable + Copy> RuntimeReadable for List<F> {
    type Output = Vec<F::Output>;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        // The count may be wrong, so limit the memory that is reserved before the items are read.
        let mut items = Vec::with_capacity(self.1.min(1 << 20));
        (0..self.1).for_each(|_| items.push(self.0.read(source)));
        items
    }
}

impl<F: RuntimeReadable + Copy> RuntimeReadable for Pair<F> {
    type Output = (F::Output, F::Output);
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        (self.0.read(source), self.0.read(source))
    }
}
