use crate::game::Game;
use crate::pieces::{Slide, replaced};

/// Slide one token left by any distance. Tokens may pass each other and share cells (hdu1849).
#[derive(Clone, Copy)]
pub struct Strip;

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
