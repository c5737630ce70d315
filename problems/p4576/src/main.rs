//! Luogu P4576, a chase on a board: backward analysis of all 2n⁴ positions, in layers. Layer k
//! holds the positions from which best play lasts k moves, and they are won when k is odd. O(n⁴).

use common::Adjacency;
use common::io::{number, print_line, reject, single_case};
use proconio::input;

const MAX_SIDE: usize = 64;
const WHITE: usize = 0;
const BLACK: usize = 1;

/// Whose turn it is, the cell of that player's piece, and the cell of the other piece.
type Position = (usize, usize, usize);

/// The moves of a piece that can go up to `reach` cells. The reverse of a move is also a move.
fn moves(side: usize, reach: usize) -> Adjacency {
    let mut arcs = Vec::new();
    for line in 0..side {
        for from in 0..side {
            for to in (0..side).filter(|to| (1..=reach).contains(&to.abs_diff(from))) {
                arcs.push((line * side + from, line * side + to));
                arcs.push((from * side + line, to * side + line));
            }
        }
    }
    Adjacency::new(side * side, arcs.into_iter())
}

/// The number of moves in best play, or `None` for a draw. Cells count from 0, row by row.
fn length_of_best_play(side: usize, white: usize, black: usize) -> Option<usize> {
    let (cells, moves) = (side * side, [moves(side, 1), moves(side, 2)]);
    let index = |(player, own, other): Position| (player * cells + other) * cells + own;
    // For each position, how many moves are not yet known to lose. It is 0 once it is in a layer.
    let mut hopes = Vec::with_capacity(2 * cells * cells);
    let mut layer = Vec::new();
    for player in [WHITE, BLACK] {
        let counts: Vec<u8> = (0..cells).map(|own| moves[player].of(own).len() as u8).collect();
        for cell in 0..cells {
            hopes.extend(&counts);
            // With both pieces on one cell, the player about to move has just been captured.
            hopes[index((player, cell, cell))] = 0;
            layer.push((player, cell, cell));
        }
    }
    let mut length = 0;
    while hopes[index((WHITE, white, black))] > 0 {
        if layer.is_empty() {
            return None;
        }
        let layer_is_lost = length % 2 == 0;
        for (player, own, other) in std::mem::take(&mut layer) {
            for &from in moves[1 - player].of(other) {
                let before = (1 - player, from, own);
                let left = &mut hopes[index(before)];
                if *left > 0 {
                    *left = if layer_is_lost { 0 } else { *left - 1 };
                    if *left == 0 {
                        layer.push(before);
                    }
                }
            }
        }
        length += 1;
    }
    Some(length)
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            side: with number("the side of the board", 2..=MAX_SIDE),
            pieces: with number("a row or a column", 1..=side).pairs(2),
        }
        let [white, black] =
            [pieces[WHITE], pieces[BLACK]].map(|(row, column)| (row - 1) * side + column - 1);
        if white == black {
            reject("two different cells", "both pieces on one cell");
        }
        print_line(&match length_of_best_play(side, white, black) {
            Some(length) if length % 2 == 1 => format!("WHITE {length}"),
            Some(length) => format!("BLACK {length}"),
            None => "DRAW".to_owned(),
        });
    });
}
