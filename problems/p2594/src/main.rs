//! Luogu P2594, turning connected coins. Each coin that shows tails is an independent game, and its
//! SG value is a power of 2. The grid is lost exactly when their xor is 0. O(nm) per case.

use common::io::{counted_cases, number, print_line, word};
use proconio::input;

const MAX_SIDE: usize = 10_000;

/// The one bit that is set in a coin's SG value. Counting from 0, that value is
/// lowbit(row + column + 1) on the top or left border, and 2^(row + column) elsewhere.
fn grundy_bit(row: usize, column: usize) -> usize {
    let is_on_border = row == 0 || column == 0;
    if is_on_border { (row + column + 1).trailing_zeros() as usize } else { row + column }
}

fn loses(grid: &[Vec<u8>]) -> bool {
    // The xor is too large for any integer type, so each element holds one of its bits.
    let mut xor = vec![false; grid.len() + grid[0].len()];
    for (row, coins) in grid.iter().enumerate() {
        for (column, &coin) in coins.iter().enumerate() {
            let is_tails = coin != b'H' && coin != b'h';
            xor[grundy_bit(row, column)] ^= is_tails;
        }
    }
    !xor.contains(&true)
}

fn main() {
    counted_cases(|source| {
        input! {
            from &mut *source,
            rows: with number("the number of rows", 1..=MAX_SIDE),
            columns: with number("the number of columns", 1..=MAX_SIDE),
        }
        let mut grid = Vec::new();
        for _ in 0..rows {
            input! { from &mut *source, coins: with word("a row of coins", columns) }
            grid.push(coins);
        }
        print_line(if loses(&grid) { "=_=" } else { "-_-" });
    });
}
