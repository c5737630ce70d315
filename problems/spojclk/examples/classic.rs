//! SPOJ CLK, Chomp, by the classic memoised search. A board is won exactly when some move leaves a
//! lost board. Each of the 184,756 boards is solved at most once.

use std::collections::HashMap;

use proconio::input;

const SIDE: usize = 10;

/// The heights of the columns, which never increase.
type Board = [u8; SIDE];

/// Cuts `column`, and every column to its right, down to at most `height`.
fn bite(mut board: Board, column: usize, height: u8) -> Board {
    for counters in &mut board[column..] {
        *counters = height.min(*counters);
    }
    board
}

fn wins(board: Board, known: &mut HashMap<Board, bool>) -> bool {
    if let Some(&won) = known.get(&board) {
        return won;
    }
    let won = (0..SIDE)
        .any(|column| (0..board[column]).any(|height| !wins(bite(board, column, height), known)));
    known.insert(board, won);
    won
}

fn main() {
    // On the empty board, the opponent has just taken the poisoned counter.
    let mut known = HashMap::from([([0; SIDE], true)]);
    input! { cases: usize }
    for _ in 0..cases {
        input! { heights: [u8; SIDE] }
        let board = heights.try_into().unwrap();
        println!("{}", if wins(board, &mut known) { "W" } else { "L" });
    }
}
