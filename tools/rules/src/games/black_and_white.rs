use std::ops::Range;

use itertools::Itertools;

use crate::game::Game;
use crate::pieces::Slide;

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
        let previous = if piece == 0 { 0 } else { cells[piece - 1] };
        let next = cells.get(piece + 1).copied().unwrap_or(self.length + 1);
        let left = previous + 1..here;
        let right = here + 1..next;
        let nowhere = here..here;
        let is_white = piece.is_multiple_of(2);
        if self.retreats {
            [left, right]
        } else if is_white {
            [nowhere, right]
        } else {
            [left, nowhere]
        }
    }
}

impl Game for BlackAndWhite {
    type Position = Pieces;
    type Move = Vec<Slide>;

    fn moves(&self, pieces: &Pieces) -> impl Iterator<Item = Vec<Slide>> {
        let first_own = if pieces.white_to_move { 0 } else { 1 };
        let own = (first_own..pieces.cells.len()).step_by(2);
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
