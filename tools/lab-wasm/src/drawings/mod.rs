//! How each game becomes pieces, and how picked pieces become a move.

mod graph;
mod grids;
mod numbers;
mod piles;

use anyhow::{Context, Result};
use lab::engine::Board;
use rules::Game;

use crate::figure::Figure;

pub struct Drawing {
    /// The game's name in the lab.
    pub game: &'static str,
    pub picking: Picking,
    /// Whether a start suits a phone's screen, and is quick to search.
    pub fits: fn(start: &dyn Board) -> bool,
    /// The largest start that fits, in words.
    pub room: &'static str,
    pub figure: fn(start: &dyn Board, now: &dyn Board) -> Figure,
    pub typed: Typing,
}

/// Turns the numbers of the picked pieces into a move as the lab reads it.
type Typing = fn(now: &dyn Board, picked: &[&[u64]]) -> Result<Vec<u64>>;

/// How many pieces make a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picking {
    One,
    Two,
    /// At most one from each group, until the reader confirms the move.
    Several,
}

static DRAWINGS: &[Drawing] = &[
    piles::BASH,
    piles::FIBONACCI,
    piles::NIM,
    piles::NIM_K,
    piles::WYTHOFF,
    piles::STAIRCASE,
    numbers::DIVISORS,
    numbers::DIVISION,
    grids::CHOMP,
    grids::TURNING,
    graph::HACKENBUSH,
];

pub fn find(game: &str) -> Result<&'static Drawing> {
    let drawing = DRAWINGS.iter().find(|drawing| drawing.game == game);
    drawing.with_context(|| format!("there is no board for `{game}`"))
}

fn position<G: Game<Position: 'static>>(board: &dyn Board) -> &G::Position {
    board.position().downcast_ref().expect("a drawing is given only its own game's boards")
}

/// For the games in which a move is typed as the picked pieces' numbers, one after another.
fn joined(_: &dyn Board, picked: &[&[u64]]) -> Result<Vec<u64>> {
    Ok(picked.concat())
}
