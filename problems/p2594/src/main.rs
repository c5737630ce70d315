//! Luogu P2594, turning connected coins: every tail is a game of its own. Counting from 0, one at
//! (row, column) is worth the lowest set bit of row + column + 1 on the top or left border, and
//! 2^(row + column) elsewhere. O(nm) per case.

use common::io::{counted_cases, number, print_line, word};
use proconio::input;

const MAX_SIDE: usize = 10_000;

/// Xors the values of one row's tails into `sum`, which holds a number too wide for any integer
/// type, one bit to an element.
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
