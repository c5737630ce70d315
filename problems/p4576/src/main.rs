//! Luogu P4576, a chase on a board: backward analysis of all 2n⁴ positions, in layers. Layer k
//! holds the positions from which best play lasts k moves, and they are won when k is odd. O(n⁴).

use std::collections::VecDeque;

use common::io::{number, print_line, reject, single_case};
use proconio::input;

const MAX_SIDE: usize = 64;
const WHITE: usize = 0;
const BLACK: usize = 1;

/// Cells count from 0, row by row.
#[derive(PartialEq)]
struct Position {
    /// Whose turn it is.
    player: usize,
    /// The cell of that player's piece.
    own: usize,
    /// The cell of the opponent's piece.
    other: usize,
}

/// For each cell, where a piece that goes up to `reach` cells can move. It can also move back.
fn moves(side: usize, reach: usize) -> Vec<Vec<usize>> {
    let mut moves = vec![Vec::new(); side * side];
    for line in 0..side {
        for from in 0..side {
            for to in (0..side).filter(|&to| to != from && to.abs_diff(from) <= reach) {
                // Along the row `line`, and along the column `line`.
                moves[line * side + from].push(line * side + to);
                moves[from * side + line].push(to * side + line);
            }
        }
    }
    moves
}

/// The number of moves in best play, or `None` for a draw.
fn length_of_best_play(side: usize, start: Position) -> Option<usize> {
    let cells = side * side;
    let moves = [moves(side, 1), moves(side, 2)];
    // `hopes[player][other][own]` counts the moves that are not yet known to lose. It is 0 once the
    // position is in a layer.
    let mut hopes = Vec::new();
    let mut queue = VecDeque::new();
    for player in [WHITE, BLACK] {
        let counts: Vec<u8> = moves[player].iter().map(|targets| targets.len() as u8).collect();
        let mut table = vec![counts; cells];
        // With both pieces on one cell, the player about to move has just been captured.
        for (cell, row) in table.iter_mut().enumerate() {
            row[cell] = 0;
            queue.push_back((Position { player, own: cell, other: cell }, 0));
        }
        hopes.push(table);
    }
    while let Some((position, length)) = queue.pop_front() {
        if position == start {
            return Some(length);
        }
        let is_lost = length % 2 == 0;
        let opponent = 1 - position.player;
        for &from in &moves[opponent][position.other] {
            let before = Position { player: opponent, own: from, other: position.own };
            let left = &mut hopes[before.player][before.other][before.own];
            if *left > 0 {
                *left = if is_lost { 0 } else { *left - 1 };
                if *left == 0 {
                    queue.push_back((before, length + 1));
                }
            }
        }
    }
    None
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            side: with number("the side of the board", 2..=MAX_SIDE),
            pieces: with number("a row or a column", 1..=side).pairs(2),
        }
        if pieces[WHITE] == pieces[BLACK] {
            reject("two different cells", "both pieces on one cell");
        }
        let cell = |(row, column): (usize, usize)| (row - 1) * side + column - 1;
        let start =
            Position { player: WHITE, own: cell(pieces[WHITE]), other: cell(pieces[BLACK]) };
        match length_of_best_play(side, start) {
            Some(length) if length % 2 == 1 => print_line(format!("WHITE {length}")),
            Some(length) => print_line(format!("BLACK {length}")),
            None => print_line("DRAW"),
        }
    });
}
