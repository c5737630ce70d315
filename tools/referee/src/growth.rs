//! Inputs of any size, which show how time and memory grow. They ignore the judges' bounds.

use std::fmt::Display;

use itertools::Itertools;

use crate::random::Random;

/// Inputs that differ in one size.
pub struct Family {
    /// What the size counts.
    pub unit: &'static str,
    /// The largest size that the judge allows, unless that runs too quickly to be measured.
    pub size: u64,
    /// Writes a whole input of the given size.
    pub write: fn(u64, &mut Random) -> String,
}

impl Family {
    pub fn new(unit: &'static str, size: u64, write: fn(u64, &mut Random) -> String) -> Self {
        Self { unit, size, write }
    }
}

/// One line, with a space between its values.
pub fn line(values: impl IntoIterator<Item: Display>) -> String {
    values.into_iter().join(" ") + "\n"
}

/// A line of `count` numbers from 1 to `most`.
pub fn row(random: &mut Random, count: u64, most: u64) -> String {
    line(random.numbers(count, 1..=most))
}

/// The count, and then such a row.
pub fn list(random: &mut Random, count: u64, most: u64) -> String {
    format!("{count}\n{}", row(random, count, most))
}

/// The numbers of vertices and of edges, and then the edges.
pub fn graph(vertices: u64, edges: impl Iterator<Item = [u64; 2]>) -> String {
    let edges: Vec<String> = edges.map(line).collect();
    format!("{vertices} {}\n{}", edges.len(), edges.concat())
}

/// Joins `count` results of `text`.
pub fn repeated(count: u64, mut text: impl FnMut() -> String) -> String {
    (0..count).map(|_| text()).collect()
}

/// The count, and then that many test cases.
pub fn counted(count: u64, case: impl FnMut() -> String) -> String {
    format!("{count}\n{}", repeated(count, case))
}
