//! A position as pieces. A game keeps the same pieces from start to end, and only their faces
//! change. So a piece is known by its index, and the board does not jump about.

use itertools::Itertools;
use rules::Edge;
use serde::Serialize;

pub struct Figure {
    pub layout: Layout,
    pub pieces: Vec<Piece>,
}

impl Figure {
    /// The pieces whose faces differ in the two figures.
    pub fn changes(&self, other: &Self) -> Vec<usize> {
        let pairs = self.pieces.iter().zip(&other.pieces);
        pairs.positions(|(one, other)| one.face != other.face).collect()
    }
}

/// The kind of board. It holds the pieces in their order.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Layout {
    Rows {
        rows: Vec<Vec<Group>>,
    },
    /// The numbers of the rows from the top, and of the columns from the left.
    Grid {
        rows: Vec<u64>,
        columns: Vec<u64>,
    },
    Graph {
        root: usize,
        edges: Vec<Edge>,
    },
}

/// Pieces that stand together, such as a pile.
#[derive(Serialize)]
pub struct Group {
    /// The number that is written beside them.
    pub value: u64,
    pub pieces: usize,
}

#[derive(Serialize)]
pub struct Piece {
    /// What it adds to a move, such as a pile and how many stones to take from it.
    pub numbers: Vec<u64>,
    /// The number that is written on it.
    pub label: Option<u64>,
    pub face: Face,
}

impl Piece {
    /// The pieces of one group differ only in their last number.
    pub fn shares_group(&self, other: &Self) -> bool {
        self.numbers.iter().rev().skip(1).eq(other.numbers.iter().rev().skip(1))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Face {
    Up,
    Down,
    Poison,
    Gone,
}

impl Face {
    pub fn up_or_gone(is_there: bool) -> Self {
        if is_there { Self::Up } else { Self::Gone }
    }
}
