//! HDU 1730, Northcott's game. It is Nim on the gaps between the two pieces of each row, because if
//! one player moves back, the other can move forward by the same distance. O(n) per case.

use common::io::{cases_until_end, number, print_line, reject};
use common::{Grundy, nim_sum};
use proconio::input;

const MAX_ROWS: usize = 10_000_000;

/// The SG value of a board, given the columns of the two pieces in each row.
fn grundy(rows: &[(u64, u64)]) -> Grundy {
    let gaps = rows.iter().map(|&(mine, theirs)| mine.abs_diff(theirs) - 1);
    nim_sum(gaps)
}

fn main() {
    cases_until_end(|source| {
        input! {
            from source,
            n: with number("the number of rows", 0..=MAX_ROWS),
            _width: u64,
            rows: [(u64, u64); n],
        }
        if let Some(row) = rows.iter().position(|(mine, theirs)| mine == theirs) {
            reject("two different columns", format!("equal ones in row {}", row + 1));
        }
        print_line(if grundy(&rows) == 0 { "BAD LUCK!" } else { "I WIN!" });
    });
}
