use std::ops::Range;

use crate::game::Game;
use crate::pieces::sorted_piles;

/// Grundy's game: split a heap into two non-empty heaps of different sizes (cses2207).
#[derive(Clone, Copy)]
pub struct GrundysGame;

/// One heap is split in two.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Split {
    pub heap: usize,
    pub smaller_part: u64,
}

impl GrundysGame {
    /// The sizes that the smaller part of a heap may have.
    pub fn smaller_parts(heap: u64) -> Range<u64> {
        1..heap.div_ceil(2)
    }
}

impl Game for GrundysGame {
    type Position = Vec<u64>;
    type Move = Split;

    fn moves(&self, heaps: &Vec<u64>) -> impl Iterator<Item = Split> {
        heaps.iter().enumerate().flat_map(|(heap, &size)| {
            Self::smaller_parts(size).map(move |smaller_part| Split { heap, smaller_part })
        })
    }

    fn after(&self, heaps: &Vec<u64>, &Split { heap, smaller_part }: &Split) -> Vec<u64> {
        let parts = [smaller_part, heaps[heap] - smaller_part];
        [&heaps[..heap], &parts, &heaps[heap + 1..]].concat()
    }

    fn canonical(&self, heaps: Vec<u64>) -> Vec<u64> {
        sorted_piles(heaps)
    }
}
