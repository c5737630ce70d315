use crate::game::Game;
use crate::pieces::{Slide, replaced};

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
