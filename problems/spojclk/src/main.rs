//! SPOJ CLK, Chomp. No formula is known, so a sieve solves all 184,756 boards once. If a board is
//! not yet marked as won, it is lost, so we mark every board that can move to it. O(1) per case.

use std::ops::Range;

use common::io::{Input, counted_cases, number, print_line};
use proconio::input;

const SIDE: usize = 10;

/// The heights of the columns, which never increase.
type Board = [usize; SIDE];

/// The board's outline as a path of 2 · SIDE steps, with a bit set for the top of each column.
fn outline(board: &Board) -> usize {
    board.iter().rev().enumerate().map(|(from_right, height)| 1 << (height + from_right)).sum()
}

/// Visits `board` and every other way to raise its `columns`, in lexicographic order.
fn for_each_raising(mut board: Board, columns: Range<usize>, visit: &mut impl FnMut(&Board)) {
    if columns.is_empty() {
        visit(&board);
        return;
    }
    let column = columns.start;
    let ceiling = if column == 0 { SIDE } else { board[column - 1] };
    for height in board[column]..=ceiling {
        board[column] = height;
        for_each_raising(board, column + 1..columns.end, visit);
    }
}

/// Marks every board that can move to `lost`.
fn mark_boards_before(lost: &Board, won: &mut [bool]) {
    // A bite leaves one run of equal columns, so undoing it raises one run.
    let mut start = 0;
    for run in lost.chunk_by(|left, right| left == right) {
        let end = start + run.len();
        for_each_raising(*lost, start..end, &mut |before| won[outline(before)] = true);
        start = end;
    }
    // The board itself was visited too.
    won[outline(lost)] = false;
}

/// Whether each board is won, indexed by its outline.
fn won_boards() -> Vec<bool> {
    let empty = [0; SIDE];
    let mut won = vec![false; 1 << (2 * SIDE)];
    // The opponent has just taken the poisoned counter.
    won[outline(&empty)] = true;
    // A move only lowers columns, so it leads to a board that came earlier.
    for_each_raising(empty, 0..SIDE, &mut |board| {
        if !won[outline(board)] {
            mark_boards_before(board, &mut won);
        }
    });
    won
}

fn read_board(source: &mut Input) -> Board {
    let mut board = [0; SIDE];
    let mut ceiling = SIDE;
    for column in &mut board {
        input! {
            from &mut *source,
            height: with number("a column no taller than the board or the one before", 0..=ceiling),
        }
        *column = height;
        ceiling = height;
    }
    board
}

fn main() {
    let won = won_boards();
    counted_cases(|source| {
        let board = read_board(source);
        print_line(if won[outline(&board)] { "W" } else { "L" });
    });
}
