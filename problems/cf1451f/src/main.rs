//! Codeforces 1451F, Nullify The Matrix: a move lowers one cell of a diagonal, and may set one cell
//! of each later diagonal. A matrix is lost exactly when every diagonal has the xor 0. O(nm) per case.

use common::io::{counted_cases, number, print_line};
use proconio::input;

const MAX_SIDE: usize = 2000;

/// Entry s is the xor of the cells whose row and column add up to s.
fn diagonal_xors(matrix: &[Vec<u64>]) -> Vec<u64> {
    let mut xors = vec![0; matrix.len() + matrix[0].len() - 1];
    for (row, entries) in matrix.iter().enumerate() {
        for (column, entry) in entries.iter().enumerate() {
            xors[row + column] ^= entry;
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
            matrix: [[u64; columns]; rows],
        }
        let is_lost = diagonal_xors(&matrix).iter().all(|&xor| xor == 0);
        print_line(if is_lost { "Jeel" } else { "Ashish" });
    });
}
