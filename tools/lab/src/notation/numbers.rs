//! Reading numbers, and checking their ranges.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};

/// The largest number in most positions.
pub const MAX_VALUE: u64 = 10_u64.pow(18);

/// A Chinese keyboard types the second and the third.
pub const COMMAS: [char; 3] = [',', '，', '、'];

/// The numbers in `text`, parted by spaces or commas.
pub fn numbers_in(text: &str, range: RangeInclusive<u64>) -> Result<Vec<u64>> {
    let words = text.split(|letter: char| COMMAS.contains(&letter) || letter.is_whitespace());
    let number = |word: &str| match word.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => bail!("expected a whole number {}, found `{word:.40}`", bounds(&range)),
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
}

/// The value, or an error that calls it by its `name`.
pub fn within(name: &str, value: u64, range: RangeInclusive<u64>) -> Result<u64> {
    ensure!(range.contains(&value), "{name} must be {}, not {value}", bounds(&range));
    Ok(value)
}

/// The value of an option that the game cannot do without.
pub fn positive(name: &str, value: Option<u64>) -> Result<u64> {
    within(name, value.with_context(|| format!("{name} is missing"))?, 1..=MAX_VALUE)
}

fn bounds(range: &RangeInclusive<u64>) -> String {
    match *range.end() {
        MAX_VALUE => format!("from {} to 10^18", range.start()),
        u64::MAX => format!("from {} to 2^64 - 1", range.start()),
        end => format!("from {} to {end}", range.start()),
    }
}
