//! HDU 1730, Northcott's game. It is Nim on the gaps between the two pieces of each row, because if
//! one player moves back, the other can move forward by the same distance. O(n) per case.

use common::io::{Input, MAX_VALUE, cases_until_end, number, print_line, reject};
use common::nim_sum;
use proconio::input;

const MAX_ROWS: usize = 10_000_000;

/// Reads one row, and gives the number of empty cells between its pieces.
fn read_gap(source: &mut Input, width: u64) -> u64 {
    let column = number("a column", 1..=width);
    input! { from source, mine: with column, theirs: with column }
    if mine == theirs {
        reject("two different columns", format!("both pieces on column {mine}"));
    }
    mine.abs_diff(theirs) - 1
}

fn main() {
    cases_until_end(|source| {
        input! {
            from &mut *source,
            rows: with number("the number of rows", 0..=MAX_ROWS),
            width: with number("the width of the board", 2..=MAX_VALUE),
        }
        let gaps = (0..rows).map(|_| read_gap(source, width));
        print_line(if nim_sum(gaps) == 0 { "BAD LUCK!" } else { "I WIN!" });
    });
}
