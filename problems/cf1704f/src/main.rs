//! Codeforces 1704F, painting pairs white: the player with more cells wins. On a tie, each run of
//! alternating colours is a row of Dawson's Kayles, whose SG values have period 34. O(n) per case.

use std::cmp::Ordering;

use common::io::{counted_cases, number, print_line, reject, word};
use common::{Grundy, grundy_table};
use proconio::input;

const MAX_CELLS: usize = 10_000_000;
const PERIOD: usize = 34;
const PERIOD_START: usize = 53;

/// The SG values of Dawson's Kayles, where a move removes two adjacent cells from a row.
struct DawsonsKayles(Vec<Grundy>);

impl DawsonsKayles {
    fn new() -> Self {
        Self(grundy_table(PERIOD_START + PERIOD, |length, values| {
            (2..=length).map(|end| values[end - 2] ^ values[length - end]).collect()
        }))
    }

    fn value(&self, length: usize) -> Grundy {
        match self.0.get(length) {
            Some(&value) => value,
            None => self.0[PERIOD_START + (length - PERIOD_START) % PERIOD],
        }
    }
}

fn alice_wins(row: &[u8], kayles: &DawsonsKayles) -> bool {
    let red = row.iter().filter(|&&cell| cell == b'R').count();
    match red.cmp(&(row.len() - red)) {
        Ordering::Greater => true,
        Ordering::Less => false,
        Ordering::Equal => {
            let (mut sum, mut run) = (0, 1);
            for pair in row.windows(2) {
                // A run ends between equal cells. Multiplying is quicker here than branching.
                let goes_on = pair[0] != pair[1];
                sum ^= kayles.value(run) * Grundy::from(!goes_on);
                run = run * usize::from(goes_on) + 1;
            }
            sum ^ kayles.value(run) != 0
        }
    }
}

fn main() {
    let kayles = DawsonsKayles::new();
    counted_cases(|source| {
        input! {
            from source,
            cells: with number("the number of cells", 2..=MAX_CELLS),
            row: with word("a row of cells", cells),
        }
        if let Some(&letter) = row.iter().find(|cell| !matches!(cell, b'R' | b'B')) {
            reject("the letter R or B", format!("`{}`", char::from(letter)));
        }
        print_line(if alice_wins(&row, &kayles) { "Alice" } else { "Bob" });
    });
}
