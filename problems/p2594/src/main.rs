//! Luogu P2594, turning connected coins. Each tails-up coin is an independent game. Counting from
//! 0, the coin at (row, column) has the SG value lowbit(row + column + 1) on the top or left
//! border, and 2^(row + column) elsewhere. O(nm) per case.

use common::io::{counted_cases, number, print_line, word};
use proconio::input;

const MAX_SIDE: usize = 10_000;

/// Xors the SG values of one row's tails-up coins into `sum`. That number is too large for any
/// integer type, so each element of `sum` stores one bit.
fn add_row(sum: &mut [bool], row: usize, coins: &[u8]) {
    let is_tail = |coin: &u8| !coin.eq_ignore_ascii_case(&b'H');
    let on_border = if row == 0 { coins.len() } else { 1 };
    let (border, inside) = coins.split_at(on_border);
    for (column, coin) in border.iter().enumerate() {
        sum[(row + column + 1).trailing_zeros() as usize] ^= is_tail(coin);
    }
    for (bit, coin) in sum[row + on_border..].iter_mut().zip(inside) {
        *bit ^= is_tail(coin);
    }
}

fn main() {
    counted_cases(|source| {
        input! {
            from &mut *source,
            rows: with number("the number of rows", 1..=MAX_SIDE),
            columns: with number("the number of columns", 1..=MAX_SIDE),
        }
        let mut sum = vec![false; rows + columns];
        for row in 0..rows {
            input! { from &mut *source, coins: with word("a row of coins", columns) }
            add_row(&mut sum, row, &coins);
        }
        print_line(if sum.contains(&true) { "-_-" } else { "=_=" });
    });
}
