//! Luogu P7589, Northcott's game with limited retreats. Any retreat can be undone by an equal
//! advance, so this is Nim on the gaps between pieces. O(n) per case.

use common::io::{counted_cases, number, print_line, reject};
use common::nim_sum;
use proconio::input;

/// The height of a line, and the positions of its black piece and its white piece.
type Line = (i64, i64, i64);

fn loses(lines: &[Line]) -> bool {
    let gaps = lines.iter().map(|&(_, black, white)| black.abs_diff(white) - 1);
    nim_sum(gaps) == 0
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of lines", 1..=1_000_000),
            _retreats: u64,
            _longest_retreat: u64,
            lines: [(i64, i64, i64); n],
        }
        if let Some((_, position, _)) = lines.iter().find(|(_, black, white)| black == white) {
            reject("two different positions", format!("{position} twice"));
        }
        print_line(if loses(&lines) { "No" } else { "Yes" });
    });
}
