//! Codeforces 1704F, painting pairs white: the player with more cells wins. On a tie, each run of
//! alternating colours is a row of Dawson's Kayles, whose SG values have period 34. O(n) per case.

use common::io::{counted_cases, number, print_line, reject, word};
use common::{Grundy, mex, nim_sum};
use proconio::input;

const PERIOD: usize = 34;
const PERIOD_START: usize = 53;

/// The SG values of Dawson's Kayles, where a move removes two adjacent cells from a row.
struct DawsonsKayles {
    /// Indexed by the length of the row, up to the end of the first period.
    values: Vec<Grundy>,
}

impl DawsonsKayles {
    fn new() -> Self {
        let mut values: Vec<Grundy> = vec![0, 0];
        for length in 2..PERIOD_START + PERIOD {
            let rest = length - 2;
            let options = (0..=rest).map(|left| values[left] ^ values[rest - left]);
            values.push(mex(options));
        }
        Self { values }
    }

    fn value(&self, length: usize) -> Grundy {
        if length < PERIOD_START {
            self.values[length]
        } else {
            self.values[PERIOD_START + (length - PERIOD_START) % PERIOD]
        }
    }
}

fn alice_wins(row: &[u8], kayles: &DawsonsKayles) -> bool {
    let red = row.iter().filter(|&&cell| cell == b'R').count();
    let blue = row.len() - red;
    if red != blue {
        return red > blue;
    }
    let runs = row.chunk_by(|left, right| left != right);
    nim_sum(runs.map(|run| kayles.value(run.len()))) != 0
}

fn main() {
    let kayles = DawsonsKayles::new();
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of cells", 2..=10_000_000),
            row: with word("a row of cells", n),
        }
        if let Some(&letter) = row.iter().find(|cell| !matches!(cell, b'R' | b'B')) {
            reject("the letter R or B", format!("`{}`", char::from(letter)));
        }
        print_line(if alice_wins(&row, &kayles) { "Alice" } else { "Bob" });
    });
}
