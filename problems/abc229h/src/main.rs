//! AtCoder ABC229 H, advance or eat. The value of a column is the simplest number between White's
//! options and Black's options. White moves first, and wins exactly when the sum of these values is
//! more than 0. O(n 3^n) options in all.

use std::collections::HashMap;

use common::io::{number, print_line, reject, single_case, word};
use proconio::input;

const MAX_SIZE: usize = 10;

/// A number times 2^64. A column lasts at most 55 moves, so its value is exact in this form.
type Value = i128;
const ONE: Value = 1 << 64;

const WHITE: u8 = b'W';
const BLACK: u8 = b'B';
const EMPTY: u8 = b'.';

/// The cells from the top down. Pieces only move up, so extra empty cells below change nothing.
type Column = [u8; MAX_SIZE];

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

/// The columns that the player with the `own` pieces can leave in one move.
fn options(column: Column, own: u8) -> Vec<Column> {
    let mut options = Vec::new();
    for (row, &cell) in column.iter().enumerate() {
        let can_advance = cell == own && row > 0 && column[row - 1] == EMPTY;
        let can_eat = cell != own && cell != EMPTY;
        let mut next = column;
        if can_advance {
            next.swap(row - 1, row);
            options.push(next);
        } else if can_eat {
            next[row] = EMPTY;
            options.push(next);
        }
    }
    options
}

fn column_value(column: Column, known: &mut HashMap<Column, Value>) -> Value {
    if let Some(&value) = known.get(&column) {
        return value;
    }
    let low = options(column, WHITE).into_iter().map(|next| column_value(next, known)).max();
    let high = options(column, BLACK).into_iter().map(|next| column_value(next, known)).min();
    let value = simplest_between(low.unwrap_or(Value::MIN), high.unwrap_or(Value::MAX));
    known.insert(column, value);
    value
}

fn board_value(columns: &[Column]) -> Value {
    let mut known = HashMap::new();
    columns.iter().map(|&column| column_value(column, &mut known)).sum()
}

fn main() {
    single_case(|source| {
        input! { from &mut *source, size: with number("the size of the board", 1..=MAX_SIZE) }
        let mut columns = vec![[EMPTY; MAX_SIZE]; size];
        for row in 0..size {
            input! { from &mut *source, cells: with word("a row of the board", size) }
            for (column, cell) in columns.iter_mut().zip(cells) {
                if ![WHITE, BLACK, EMPTY].contains(&cell) {
                    reject("`W`, `B` or `.`", format!("`{}`", char::from(cell)));
                }
                column[row] = cell;
            }
        }
        print_line(if board_value(&columns) > 0 { "Takahashi" } else { "Snuke" });
    });
}
