//! The sums that explanations show.

use common::nim_sum;
use itertools::Itertools;

use super::draw::lines;
use crate::notation::widest;

/// One line of a sum: a number, and what it is the size or the value of.
pub struct Term {
    pub name: String,
    pub value: u64,
}

/// Pairs each name with its value.
pub fn terms(names: impl Iterator<Item = String>, values: &[u64]) -> Vec<Term> {
    names.zip(values).map(|(name, &value)| Term { name, value }).collect()
}

/// Names the values "pile 1", "pile 2" and so on.
pub fn numbered(noun: &str, values: &[u64]) -> Vec<Term> {
    terms((1..).map(|number| format!("{noun} {number}")), values)
}

/// The `reason` that the terms count, then their xor in binary, and what follows from it.
pub fn xor(reason: &str, terms: &[Term]) -> String {
    let conclusion = match nim_sum(values(terms)) {
        0 => "The xor is 0, and every move would change it.",
        _ => "The xor is not 0, so some move makes it 0.",
    };
    format!("{reason}\n\n{}\n\n{conclusion}", xor_columns(terms))
}

/// For a position that is a sum of `noun`s, with these names and Grundy values.
pub fn of_parts(noun: &str, names: impl Iterator<Item = String>, values: &[u64]) -> String {
    let reason = format!("Each {noun} is a game of its own, with these Grundy values:");
    xor(&reason, &terms(names, values))
}

/// The terms in binary, above their xor.
pub fn xor_columns(terms: &[Term]) -> String {
    let total = nim_sum(values(terms));
    columns(terms, "xor", &total.to_string(), |ones| ones % 2)
}

/// The terms in binary, above the number of ones in each column.
pub fn counted_columns(terms: &[Term]) -> String {
    columns(terms, "ones", "", |ones| ones)
}

/// The terms in binary, above a line that shows `digit` of the number of ones in each column.
fn columns(terms: &[Term], total_name: &str, total: &str, digit: fn(u64) -> u64) -> String {
    let values = values(terms).collect_vec();
    let most = values.iter().copied().max().unwrap_or(0);
    let digits = ones_by_column(&values, most).into_iter().map(digit).collect_vec();

    let digit_width = widest(&digits);
    let between = if digits.len() <= 24 || digit_width > 1 { " " } else { "" };
    let name_width = widest(terms.iter().map(|term| &term.name)).max(total_name.len());
    let width = widest(&values).max(total.len());
    let line = |name: &str, value: &str, digits: &[u64]| {
        let digits = digits.iter().map(|digit| format!("{digit:>digit_width$}")).join(between);
        format!("{name:name_width$}  {value:>width$}   {digits}")
    };

    let above = lines(terms.iter().map(|term| {
        line(&term.name, &term.value.to_string(), &ones_by_column(&[term.value], most))
    }));
    let below = line(total_name, total, &digits);
    let sum = format!("{above}\n{}\n{below}", "-".repeat(below.len()));
    sum.lines().map(|line| format!("  {line}")).join("\n")
}

fn values(terms: &[Term]) -> impl Iterator<Item = u64> {
    terms.iter().map(|term| term.value)
}

/// How many of the values have each binary digit that `most` could have, from the highest.
pub fn ones_by_column(values: &[u64], most: u64) -> Vec<u64> {
    let ones = |bit| values.iter().map(|value| (value >> bit) & 1).sum();
    (0..binary_digits(most)).rev().map(ones).collect()
}

/// The values on one line, each with as many binary digits as `most` has.
pub fn in_binary(values: &[u64], most: u64) -> String {
    let width = binary_digits(most);
    values.iter().map(|value| format!("{value:0width$b}")).join(" ")
}

fn binary_digits(number: u64) -> usize {
    number.max(1).ilog2() as usize + 1
}

/// For games whose lost piles are the multiples of `modulus`.
pub fn remainder(stones: u64, modulus: u64) -> String {
    let times = stones / modulus;
    let over = stones % modulus;
    format!(
        "The lost piles are the multiples of {modulus}, and {stones} = {times} * {modulus} + {over}."
    )
}
