//! Luogu P4055, a game in a maze: vertex geography in which the opponent moves first. A cell wins
//! exactly when some maximum matching leaves it uncovered. O((nm)²) at worst.

use common::io::{Input, number, print_line, reject, single_case, word};
use common::{Matching, grid_edges};
use proconio::input;

const MAX_SIDE: usize = 500;

/// Cells count from 0, row by row.
fn winning_cells(is_open: &[bool], columns: usize) -> Vec<usize> {
    let avoidable = Matching::maximum(is_open.len(), &grid_edges(is_open, columns)).avoidable();
    (0..is_open.len()).filter(|&cell| is_open[cell] && avoidable[cell]).collect()
}

/// For each cell, whether it is open.
fn read_maze(source: &mut Input, rows: usize, columns: usize) -> Vec<bool> {
    let mut is_open = Vec::new();
    for _ in 0..rows {
        input! { from &mut *source, row: with word("a row of the maze", columns) }
        for cell in row {
            match cell {
                b'.' => is_open.push(true),
                b'#' => is_open.push(false),
                other => reject("`.` or `#`", format!("`{}`", char::from(other))),
            }
        }
    }
    is_open
}

fn main() {
    single_case(|source| {
        input! {
            from &mut *source,
            rows: with number("the number of rows", 1..=MAX_SIDE),
            columns: with number("the number of columns", 1..=MAX_SIDE),
        }
        let cells = winning_cells(&read_maze(source, rows, columns), columns);
        print_line(if cells.is_empty() { "LOSE" } else { "WIN" });
        for cell in cells {
            print_line(format_args!("{} {}", cell / columns + 1, cell % columns + 1));
        }
    });
}
