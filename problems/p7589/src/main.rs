//! Luogu P7589, Northcott's game with limited retreats. Any retreat can be undone by an equal
//! advance, so this is Nim on the gaps between pieces. O(n) per case, plus a sort to check heights.

use common::io::{MAX_VALUE, counted_cases, number, print_line, reject, signed_number};
use common::nim_sum;
use proconio::input;

const MAX_LINES: usize = 1_000_000;
const FAR: i64 = MAX_VALUE as i64;

/// The free points between the two pieces of a line.
fn gap((black, white): (i64, i64)) -> u64 {
    black.abs_diff(white) - 1
}

fn main() {
    counted_cases(|source| {
        input! {
            from &mut *source,
            count: with number("the number of lines", 1..=MAX_LINES),
            _retreats: with number("the number of retreats", 0..=MAX_VALUE),
            _reach: with number("the longest retreat", 1..=MAX_VALUE),
        }
        let (mut heights, mut lines) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for _ in 0..count {
            input! {
                from &mut *source,
                height: with signed_number("a line's height", -FAR..=FAR),
                black: with signed_number("a piece's position", -FAR..=FAR),
                white: with signed_number("a piece's position", -FAR..=FAR),
            }
            if black == white {
                reject("two different positions", format!("{black} twice"));
            }
            heights.push(height);
            lines.push((black, white));
        }
        heights.sort_unstable();
        if let Some(pair) = heights.windows(2).find(|pair| pair[0] == pair[1]) {
            reject("lines of different heights", format!("{} twice", pair[0]));
        }
        print_line(if nim_sum(lines.into_iter().map(gap)) == 0 { "No" } else { "Yes" });
    });
}
