//! Codeforces 1451F, Nullify The Matrix: a move lowers one cell of a diagonal, and may set one cell
//! of each later diagonal. A matrix is lost exactly when every diagonal has the xor 0. O(nm) per case.

use common::io::{MAX_VALUE, counted_cases, number, print_line};
use proconio::input;

const MAX_SIDE: usize = 2000;

/// Entry s is the xor of the cells whose row and column add up to s.
fn diagonal_xors(cells: &[u64], rows: usize, columns: usize) -> Vec<u64> {
    let mut xors = vec![0; rows + columns - 1];
    for (row, entries) in cells.chunks(columns).enumerate() {
        for (xor, entry) in xors[row..].iter_mut().zip(entries) {
            *xor ^= entry;
        }
    }
    xors
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            rows: with number("the number of rows", 1..=MAX_SIDE),
            columns: with number("the number of columns", 1..=MAX_SIDE),
            cells: with number("an entry", 0..=MAX_VALUE).times(rows * columns),
        }
        let is_lost = diagonal_xors(&cells, rows, columns).iter().all(|&xor| xor == 0);
        print_line(if is_lost { "Jeel" } else { "Ashish" });
    });
}
