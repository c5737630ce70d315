//! Luogu P1971, a sliding game. The empty cell (the gap) never returns to a cell, so this is vertex
//! geography. The player about to move wins exactly when deleting the gap's cell makes the maximum
//! matching smaller. O((nm)²) in total.

use common::io::{number, print_numbers, reject, single_case, word};
use common::{Matching, grid_edges};
use proconio::input;

const MAX_SIDE: usize = 200;
const MAX_ROUNDS: usize = MAX_SIDE * MAX_SIDE / 2;
const WHITE: u8 = b'O';
const BLACK: u8 = b'X';
const GAP: u8 = b'.';

/// The number of steps between two cells. Cells count from 0, row by row.
fn distance(one: usize, other: usize, columns: usize) -> usize {
    (one / columns).abs_diff(other / columns) + (one % columns).abs_diff(other % columns)
}

/// The rounds in which the first player turned a win into a loss. `path` lists the gap's cells.
fn mistakes(board: &[u8], columns: usize, path: &[usize]) -> Vec<u64> {
    // The gap can enter a white piece's cell only on odd steps, and a black one's on even steps.
    let can_enter = |cell| (board[cell] == WHITE) == (distance(cell, path[0], columns) % 2 == 1);
    let is_open: Vec<bool> = (0..board.len()).map(can_enter).collect();
    let mut matching = Matching::maximum(board.len(), &grid_edges(&is_open, columns));
    let mover_wins: Vec<bool> = path.iter().map(|&cell| matching.remove(cell)).collect();
    let rounds = (1..).zip(mover_wins.chunks(2));
    rounds.filter(|(_, wins)| *wins == [true, true]).map(|(round, _)| round).collect()
}

fn only_gap(board: &[u8]) -> usize {
    let gaps: Vec<usize> = (0..board.len()).filter(|&cell| board[cell] == GAP).collect();
    let [gap] = gaps[..] else { reject("exactly one gap", gaps.len()) };
    gap
}

fn main() {
    single_case(|source| {
        input! {
            from &mut *source,
            rows: with number("the number of rows", 1..=MAX_SIDE),
            columns: with number("the number of columns", 1..=MAX_SIDE),
        }
        let mut board = Vec::new();
        for _ in 0..rows {
            input! { from &mut *source, row: with word("a row of the board", columns) }
            if let Some(&other) = row.iter().find(|cell| ![WHITE, BLACK, GAP].contains(cell)) {
                reject("`O`, `X` or `.`", format!("`{}`", char::from(other)));
            }
            board.extend(row);
        }
        let mut gap = only_gap(&board);
        let (mut path, mut current) = (vec![gap], board.clone());
        input! { from &mut *source, rounds: with number("the number of rounds", 0..=MAX_ROUNDS) }
        for colour in [WHITE, BLACK].repeat(rounds) {
            input! {
                from &mut *source,
                row: with number("a row", 1..=rows),
                column: with number("a column", 1..=columns),
            }
            let cell = (row - 1) * columns + column - 1;
            if current[cell] != colour || distance(cell, gap, columns) != 1 {
                let piece = format!("an `{}` next to the gap", char::from(colour));
                reject(piece, format!("the move {row} {column}"));
            }
            current.swap(gap, cell);
            gap = cell;
            path.push(gap);
        }
        let mistakes = mistakes(&board, columns, &path);
        print_numbers([mistakes.len() as u64]);
        mistakes.into_iter().for_each(|round| print_numbers([round]));
    });
}
