//! Writing numbers and lists.

use std::fmt::Display;

use itertools::Itertools;

/// How a position without piles, pieces or edges is typed.
pub const NOTHING: &str = "none";

/// "1 stone", "2 stones".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Words as a position is typed.
pub fn spaced(words: impl IntoIterator<Item = impl Display>) -> String {
    let text = words.into_iter().join(" ");
    if text.is_empty() { NOTHING.into() } else { text }
}

/// "1,2 3,4".
pub fn spaced_pairs<T: Display>(pairs: &[(T, T)]) -> String {
    spaced(pairs.iter().map(|(one, other)| format!("{one},{other}")))
}

/// The width of the longest.
pub fn widest(items: impl IntoIterator<Item = impl ToString>) -> usize {
    items.into_iter().map(|item| item.to_string().len()).max().unwrap_or(0)
}
