//! Luogu P2734, numbers from either end: minimax by interval DP. The mover's lead on an interval is
//! the number taken minus the opponent's lead on the rest, for the better of the two ends. O(n²).

use common::io::{number, print_line, single_case};
use proconio::input;

const MAX_COUNT: usize = 10_000;
const MAX_NUMBER: i64 = 1_000_000_000;

/// The first player's total minus the second player's total. It may be negative.
fn lead(row: &[i64]) -> i64 {
    // Entry `start` is the lead on the interval of the current length that begins there.
    let mut leads = vec![0; row.len() + 1];
    for length in 1..=row.len() {
        for (start, stretch) in row.windows(length).enumerate() {
            let take_left = stretch[0] - leads[start + 1];
            let take_right = stretch[length - 1] - leads[start];
            leads[start] = take_left.max(take_right);
        }
    }
    leads[0]
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the length of the row", 1..=MAX_COUNT),
            row: with number("a number", 0..=MAX_NUMBER).times(count),
        }
        let total: i64 = row.iter().sum();
        let first = (total + lead(&row)) / 2;
        let second = total - first;
        print_line(format!("{first} {second}"));
    });
}
