//! The sums that explanations show.

use common::nim_sum;
use itertools::Itertools;

use super::draw::{lines, widest};

/// A number, and what it is the size or the value of.
pub type Named = (String, u64);

/// Names the values "pile 1", "pile 2" and so on.
pub fn numbered(noun: &str, values: &[u64]) -> Vec<Named> {
    (1..).zip(values).map(|(number, &value)| (format!("{noun} {number}"), value)).collect()
}

/// The `reason` that the values count, then their xor in binary, and what follows from it.
pub fn xor(reason: &str, values: &[Named]) -> String {
    let conclusion = match nim_sum(values.iter().map(|&(_, value)| value)) {
        0 => "The xor is 0, and every move would change it.",
        _ => "The xor is not 0, so some move makes it 0.",
    };
    format!("{reason}\n\n{}\n\n{conclusion}", xor_columns(values))
}

pub fn xor_columns(values: &[Named]) -> String {
    let total = nim_sum(values.iter().map(|&(_, value)| value));
    columns(values, ("xor", &total.to_string()), |ones| ones % 2)
}

/// The values in binary, above a line that shows `digit` of the number of ones in each column.
pub fn columns(
    values: &[Named],
    (name, total): (&str, &str),
    digit: impl Fn(u64) -> u64,
) -> String {
    let bits = values.iter().map(|&(_, value)| value).max().unwrap_or(0).max(1).ilog2() + 1;
    let bits = || (0..bits).rev();
    let digits = bits().map(|bit| digit(values.iter().map(|(_, value)| value >> bit & 1).sum()));
    let digits = digits.collect_vec();
    let digit_width = widest(&digits);
    let between = if digits.len() <= 24 || digit_width > 1 { " " } else { "" };
    let name_width = widest(values.iter().map(|(name, _)| name)).max(name.len());
    let width = widest(values.iter().map(|(_, value)| value)).max(total.len());
    let line = |name: &str, value: &str, digits: Vec<u64>| {
        let digits = digits.iter().map(|digit| format!("{digit:>digit_width$}")).join(between);
        format!("{name:name_width$}  {value:>width$}   {digits}")
    };
    let above = lines(values.iter().map(|(name, value)| {
        line(name, &value.to_string(), bits().map(|bit| value >> bit & 1).collect())
    }));
    let below = line(name, total, digits);
    let sum = format!("{above}\n{}\n{below}", "-".repeat(below.len()));
    sum.lines().map(|line| format!("  {line}")).join("\n")
}

/// For games whose lost piles are the multiples of `modulus`.
pub fn remainder(stones: u64, modulus: u64) -> String {
    let (times, over) = (stones / modulus, stones % modulus);
    format!(
        "The lost piles are the multiples of {modulus}, and {stones} = {times} * {modulus} + {over}."
    )
}

/// The values on one line, each with as many binary digits as `most` has.
pub fn in_binary(values: &[u64], most: u64) -> String {
    let bits = most.max(1).ilog2() as usize + 1;
    values.iter().map(|value| format!("{value:0bits$b}")).join(" ")
}

/// For a position that is a sum of `noun`s, with these names and Grundy values.
pub fn of_parts(noun: &str, names: impl Iterator<Item = String>, values: &[u64]) -> String {
    let reason = format!("Each {noun} is a game of its own, with these Grundy values:");
    xor(&reason, &names.zip(values.iter().copied()).collect_vec())
}
