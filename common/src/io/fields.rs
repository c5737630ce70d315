//! What to read after `with` in `input!`: fields that know their name and their range.

use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::str::FromStr;

use proconio::source::{RuntimeReadable, Source};

use super::fault::{describe, reject};

/// 10^18, a limit under which several values can be added in a `u64`.
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

/// A whole number, made by [`number`] or [`signed_number`].
#[derive(Clone, Copy)]
pub struct Number<T> {
    name: &'static str,
    least: T,
    most: T,
}

/// A token of a fixed length. Made by [`word`].
pub struct Word {
    name: &'static str,
    length: usize,
}

/// A field that is read a number of times. Made by [`Number::times`] and [`Number::pairs`].
pub struct List<Field> {
    field: Field,
    count: usize,
}

/// A field that is read twice. Made by [`Number::pairs`].
#[derive(Clone, Copy)]
pub struct Pair<Field>(Field);

/// A number in `range`. Anything else causes an error which says that `name` was expected.
pub fn number<T>(name: &'static str, range: RangeInclusive<T>) -> Number<T> {
    let (least, most) = range.into_inner();
    Number { name, least, most }
}

/// The same for an `i64`.
pub fn signed_number(name: &'static str, range: RangeInclusive<i64>) -> Number<i64> {
    number(name, range)
}

/// Exactly `length` ASCII characters, as bytes. Otherwise an error says that `name` was expected.
pub fn word(name: &'static str, length: usize) -> Word {
    Word { name, length }
}

impl<T> Number<T> {
    /// `count` such numbers.
    pub fn times(self, count: usize) -> List<Self> {
        List { field: self, count }
    }

    /// `count` pairs of such numbers.
    pub fn pairs(self, count: usize) -> List<Pair<Self>> {
        List { field: Pair(self), count }
    }
}

impl<T: FromStr + PartialOrd + Display> RuntimeReadable for Number<T> {
    type Output = T;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let Self { name, least, most } = self;
        let token = source.next_token();
        match token.filter(|token| !token.starts_with('+')).map(str::parse) {
            Some(Ok(value)) if least <= value && value <= most => value,
            _ => reject(format!("{name} ({least} to {most})"), describe(token)),
        }
    }
}

impl RuntimeReadable for Word {
    type Output = Vec<u8>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<u8> {
        let Self { name, length } = self;
        let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic());
        match source.next_token() {
            Some(token) if token.len() == length && is_plain(token) => token.into(),
            token => reject(format!("{name} (ASCII, of length {length})"), describe(token)),
        }
    }
}

impl<Field: RuntimeReadable + Copy> RuntimeReadable for List<Field> {
    type Output = Vec<Field::Output>;

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        // The count may be wrong, so the list grows as its items arrive.
        let mut items = Vec::new();
        for _ in 0..self.count {
            items.push(self.field.read(source));
        }
        items
    }
}

impl<Field: RuntimeReadable + Copy> RuntimeReadable for Pair<Field> {
    type Output = (Field::Output, Field::Output);

    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        let Self(field) = self;
        (field.read(source), field.read(source))
    }
}
