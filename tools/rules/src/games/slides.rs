//! Games of tokens on cells, whose moves are made of a [`Slide`].

use std::ops::Range;

use itertools::Itertools;

use super::{Game, replaced};

/// Slide one token left by any distance. Tokens may pass each other and share cells (hdu1849).
#[derive(Clone, Copy)]
pub struct Strip;

/// One token goes to another cell.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Slide {
    pub token: usize,
    pub to: u64,
}

impl Game for Strip {
    /// The tokens' cells, numbered from 0.
    type Position = Vec<u64>;
    type Move = Slide;

    fn moves(&self, cells: &Vec<u64>) -> impl Iterator<Item = Slide> {
        let tokens = cells.iter().enumerate();
        tokens.flat_map(|(token, &cell)| (0..cell).map(move |to| Slide { token, to }))
    }

    fn after(&self, cells: &Vec<u64>, slide: &Slide) -> Vec<u64> {
        replaced(cells, slide.token, slide.to)
    }

    fn canonical(&self, mut cells: Vec<u64>) -> Vec<u64> {
        cells.sort_unstable();
        cells
    }
}

/// Move one token left, without reaching or passing another (poj1704).
#[derive(Clone, Copy)]
pub struct SilverDollar;

impl Game for SilverDollar {
    /// The tokens' cells, numbered from 1, in increasing order.
    type Position = Vec<u64>;
    type Move = Slide;

    fn moves(&self, cells: &Vec<u64>) -> impl Iterator<Item = Slide> {
        (0..cells.len()).flat_map(|token| {
            let blocked = if token == 0 { 0 } else { cells[token - 1] };
            (blocked + 1..cells[token]).map(move |to| Slide { token, to })
        })
    }

    fn after(&self, cells: &Vec<u64>, slide: &Slide) -> Vec<u64> {
        replaced(cells, slide.token, slide.to)
    }
}

/// Each row holds one piece of each player. Slide one of your own along its row, either way, never
/// onto or past the other (hdu1730).
///
/// The game has cycles, and needs [`Backward`](crate::search::Backward).
#[derive(Clone, Copy)]
pub struct Northcott {
    /// The columns are numbered from 1 to `width`.
    pub width: u64,
}

impl Game for Northcott {
    /// In each row, the column of the mover's piece and then of the opponent's.
    type Position = Vec<(u64, u64)>;
    /// A token is known by its row.
    type Move = Slide;

    fn moves(&self, rows: &Self::Position) -> impl Iterator<Item = Slide> {
        rows.iter().enumerate().flat_map(|(token, &(own, other))| {
            let side = if own < other { 1..other } else { other + 1..self.width + 1 };
            side.filter(move |&to| to != own).map(move |to| Slide { token, to })
        })
    }

    fn after(&self, rows: &Self::Position, slide: &Slide) -> Self::Position {
        let mut swapped: Self::Position = rows.iter().map(|&(own, other)| (other, own)).collect();
        swapped[slide.token].1 = slide.to;
        swapped
    }

    fn canonical(&self, mut rows: Self::Position) -> Self::Position {
        rows.sort_unstable();
        rows
    }
}

/// Move from 1 to `max_pieces` of your own pieces, never onto or over another (p2490).
///
/// White goes only right and black only left, unless `retreats` is set. With retreats the game
/// has cycles, and needs [`Backward`](crate::search::Backward).
#[derive(Clone, Copy)]
pub struct BlackAndWhite {
    /// The cells are numbered from 1 to `length`.
    pub length: u64,
    pub max_pieces: usize,
    pub retreats: bool,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Pieces {
    /// In increasing order: a white piece, a black one, a white one, and so on.
    pub cells: Vec<u64>,
    pub white_to_move: bool,
}

impl BlackAndWhite {
    /// Every way to start a game with `count` pieces.
    pub fn placements(&self, count: usize) -> impl Iterator<Item = Pieces> + use<> {
        (1..=self.length).combinations(count).map(|cells| Pieces { cells, white_to_move: true })
    }

    /// The cells that a piece may go to: those on its left, and those on its right.
    pub fn room(&self, cells: &[u64], piece: usize) -> [Range<u64>; 2] {
        let here = cells[piece];
        let left = piece.checked_sub(1).map_or(0, |previous| cells[previous]) + 1..here;
        let right = here + 1..cells.get(piece + 1).map_or(self.length + 1, |&next| next);
        match (self.retreats, piece.is_multiple_of(2)) {
            (true, _) => [left, right],
            (false, true) => [here..here, right],
            (false, false) => [left, here..here],
        }
    }
}

impl Game for BlackAndWhite {
    type Position = Pieces;
    type Move = Vec<Slide>;

    fn moves(&self, pieces: &Pieces) -> impl Iterator<Item = Vec<Slide>> {
        let own = (usize::from(!pieces.white_to_move)..pieces.cells.len()).step_by(2);
        let slides = own.map(|token| {
            let [left, right] = self.room(&pieces.cells, token);
            left.chain(right).map(move |to| Slide { token, to })
        });
        let free = slides.filter(|slides| slides.clone().next().is_some()).collect_vec();
        (1..=self.max_pieces.min(free.len()))
            .flat_map(move |count| free.clone().into_iter().combinations(count))
            .flat_map(|chosen| chosen.into_iter().multi_cartesian_product())
    }

    fn after(&self, pieces: &Pieces, slides: &Vec<Slide>) -> Pieces {
        let mut cells = pieces.cells.clone();
        for slide in slides {
            cells[slide.token] = slide.to;
        }
        Pieces { cells, white_to_move: !pieces.white_to_move }
    }
}
