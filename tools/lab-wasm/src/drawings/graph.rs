//! Hackenbush. A piece is an edge, and its numbers are its two ends.

use lab::engine::Board;
use rules::Hackenbush;

use super::{Drawing, Picking, joined, position};
use crate::figure::{Face, Figure, Layout, Piece};

pub const HACKENBUSH: Drawing = Drawing {
    game: "hackenbush",
    picking: Picking::One,
    fits: |start| position::<Hackenbush>(start).len() <= 16,
    room: "16 edges",
    figure,
    typed: joined,
};

fn figure(start: &dyn Board, now: &dyn Board) -> Figure {
    let edges = position::<Hackenbush>(start).clone();
    // The edges that stand keep their order. Of parallel edges the lab deletes the first, so the
    // two lists are matched from their ends.
    let mut standing = position::<Hackenbush>(now).clone();
    let mut pieces = Vec::new();
    for &edge @ (one, other) in edges.iter().rev() {
        let face = Face::up_or_gone(standing.pop_if(|last| *last == edge).is_some());
        pieces.push(Piece { numbers: vec![one as u64, other as u64], label: None, face });
    }
    pieces.reverse();
    Figure { layout: Layout::Graph { root: Hackenbush::ROOT, edges }, pieces }
}
