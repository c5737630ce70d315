//! The game as the statement gives it, on all the boards together.

use referee::literal::rules::Game;
use referee::prelude::*;

/// The two piles of a board, in either order.
pub type Board = (u64, u64);

/// The boards that one move can leave, from the largest move to the smallest.
pub fn options((p, q): Board) -> impl Iterator<Item = Board> + Clone {
    let larger = p.max(q);
    let smaller = p.min(q);
    let most = larger.checked_div(smaller).unwrap_or(0);
    (1..=most).rev().map(move |times| (larger - times * smaller, smaller))
}

pub struct EveryBoard;

impl Game for EveryBoard {
    type Position = Vec<Board>;
    /// What becomes of each unfinished board.
    type Move = Vec<Board>;

    fn moves(&self, boards: &Vec<Board>) -> impl Iterator<Item = Vec<Board>> {
        let unfinished = boards.iter().copied().filter(|&(p, q)| p > 0 && q > 0);
        // The product of no boards has one member, which is empty and is not a move.
        unfinished.map(options).multi_cartesian_product().filter(|turn| !turn.is_empty())
    }

    fn after(&self, _: &Vec<Board>, turn: &Vec<Board>) -> Vec<Board> {
        turn.clone()
    }
}
