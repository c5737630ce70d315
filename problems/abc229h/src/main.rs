//! AtCoder ABC229 H, advance or eat. The value of a column is the simplest number between White's
//! options and Black's options. White moves first, and wins exactly when the sum of these values is
//! more than 0. O(n 3^n) steps.

use std::collections::HashMap;

use common::io::{number, print_line, reject, single_case, word};
use proconio::input;

const MAX_SIZE: usize = 10;

/// A number times 2^64. A column lasts at most 55 moves, so its value is exact in this form.
type Value = i128;
const ONE: Value = 1 << 64;

/// A set of rows, with bit 0 for the top row.
type Pieces = u32;

/// The simplest number strictly between two others, where `low < high`.
fn simplest_between(low: Value, high: Value) -> Value {
    let mut value = 0;
    while value <= low {
        value += ONE;
    }
    while value >= high {
        value -= ONE;
    }
    // If no integer fits, try the half, then a quarter, and so on.
    let mut step = ONE;
    while value <= low || value >= high {
        step /= 2;
        value += if value <= low { step } else { -step };
    }
    value
}

/// The columns that one move can lead to, each as (the mover's pieces, the opponent's pieces).
fn options(own: Pieces, other: Pieces) -> impl Iterator<Item = (Pieces, Pieces)> {
    let blocked = (own | other) << 1 | 1;
    let rows =
        |pieces: Pieces| (0..MAX_SIZE).map(|row| 1 << row).filter(move |at| pieces & at != 0);
    let advances = rows(own & !blocked).map(move |piece| (own ^ piece | piece >> 1, other));
    advances.chain(rows(other).map(move |piece| (own, other ^ piece)))
}

fn column_value(white: Pieces, black: Pieces, known: &mut HashMap<[Pieces; 2], Value>) -> Value {
    if let Some(&value) = known.get(&[white, black]) {
        return value;
    }
    let low = options(white, black).map(|(white, black)| column_value(white, black, known)).max();
    let high = options(black, white).map(|(black, white)| column_value(white, black, known)).min();
    let value = simplest_between(low.unwrap_or(Value::MIN), high.unwrap_or(Value::MAX));
    known.insert([white, black], value);
    value
}

fn main() {
    single_case(|source| {
        input! { from &mut *source, size: with number("the size of the board", 1..=MAX_SIZE) }
        let mut columns = vec![(0, 0); size];
        for row in 0..size {
            input! { from &mut *source, cells: with word("a row of the board", size) }
            for ((white, black), cell) in columns.iter_mut().zip(cells) {
                match cell {
                    b'W' => *white |= 1 << row,
                    b'B' => *black |= 1 << row,
                    b'.' => {}
                    _ => reject("`W`, `B` or `.`", format!("`{}`", char::from(cell))),
                }
            }
        }
        let mut known = HashMap::new();
        let values =
            columns.into_iter().map(|(white, black)| column_value(white, black, &mut known));
        print_line(if values.sum::<Value>() > 0 { "Takahashi" } else { "Snuke" });
    });
}
