//! Luogu P1971, a sliding game. The empty cell (the gap) never returns to a cell, so this is vertex
//! geography. The player about to move wins exactly when deleting the gap's cell makes the maximum
//! matching smaller. O((nm)²) in total.

use common::io::{Input, number, print_line, reject, single_case, word};
use common::{Matching, grid_edges};
use proconio::input;

const MAX_SIDE: usize = 150;
const MAX_ROUNDS: usize = MAX_SIDE * MAX_SIDE / 2;
const WHITE: u8 = b'O';
const BLACK: u8 = b'X';
const GAP: u8 = b'.';

/// The board before the first move. Cells count from 0, row by row.
struct Board {
    rows: usize,
    columns: usize,
    cells: Vec<u8>,
    gap: usize,
}

impl Board {
    /// The number of steps between two cells.
    fn distance(&self, one: usize, other: usize) -> usize {
        let down = (one / self.columns).abs_diff(other / self.columns);
        let across = (one % self.columns).abs_diff(other % self.columns);
        down + across
    }

    /// The gap can enter a white piece's cell only on odd steps, and a black one's on even steps.
    fn gap_can_visit(&self, cell: usize) -> bool {
        let colour = if self.distance(self.gap, cell) % 2 == 1 { WHITE } else { BLACK };
        cell == self.gap || self.cells[cell] == colour
    }
}

/// For each cell on the gap's `path`, whether the player about to move there can force a win.
fn mover_wins(board: &Board, path: &[usize]) -> Vec<bool> {
    let is_open: Vec<bool> = (0..board.cells.len()).map(|cell| board.gap_can_visit(cell)).collect();
    let mut matching = Matching::maximum(is_open.len(), &grid_edges(&is_open, board.columns));
    let mut wins = Vec::new();
    for &cell in path {
        if wins.last() == Some(&false) {
            // Every move from a lost position leads to a won one, so we can save a search.
            matching.remove_essential(cell);
            wins.push(true);
        } else {
            wins.push(matching.remove(cell));
        }
    }
    wins
}

/// The rounds, counted from 1, in which the first player turned a win into her opponent's win.
fn mistakes(board: &Board, path: &[usize]) -> Vec<usize> {
    let wins = mover_wins(board, path);
    let rounds = path.len() / 2;
    (1..=rounds).filter(|&round| wins[2 * round - 2] && wins[2 * round - 1]).collect()
}

fn read_board(source: &mut Input) -> Board {
    input! {
        from &mut *source,
        rows: with number("the number of rows", 1..=MAX_SIDE),
        columns: with number("the number of columns", 1..=MAX_SIDE),
    }
    let mut cells = Vec::new();
    for _ in 0..rows {
        input! { from &mut *source, row: with word("a row of the board", columns) }
        if let Some(&other) = row.iter().find(|cell| ![WHITE, BLACK, GAP].contains(cell)) {
            reject("`O`, `X` or `.`", format!("`{}`", char::from(other)));
        }
        cells.extend(row);
    }
    let gaps: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] == GAP).collect();
    if gaps.len() != 1 {
        reject("exactly one gap", gaps.len());
    }
    Board { rows, columns, cells, gap: gaps[0] }
}

/// Reads the moves, and returns the cells that the gap visits, with its first one.
fn read_path(source: &mut Input, board: &Board) -> Vec<usize> {
    input! { from &mut *source, rounds: with number("the number of rounds", 0..=MAX_ROUNDS) }
    let mut cells = board.cells.clone();
    let mut gap = board.gap;
    let mut path = vec![gap];
    for colour in [WHITE, BLACK].repeat(rounds) {
        input! {
            from &mut *source,
            row: with number("a row", 1..=board.rows),
            column: with number("a column", 1..=board.columns),
        }
        let cell = (row - 1) * board.columns + column - 1;
        if cells[cell] != colour || board.distance(cell, gap) != 1 {
            let piece = format!("an `{}` next to the gap", char::from(colour));
            reject(piece, format!("the move {row} {column}"));
        }
        cells.swap(gap, cell);
        gap = cell;
        path.push(gap);
    }
    path
}

fn main() {
    single_case(|source| {
        let board = read_board(source);
        let path = read_path(source, &board);
        let mistakes = mistakes(&board, &path);
        print_line(mistakes.len());
        for round in mistakes {
            print_line(round);
        }
    });
}
