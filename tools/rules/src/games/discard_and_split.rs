use itertools::Itertools;

use crate::game::Game;
use crate::pieces::replaced;

/// E&D: discard one pile of a pair, and split the other into two non-empty piles (p2148).
#[derive(Clone, Copy)]
pub struct DiscardAndSplit;

impl Game for DiscardAndSplit {
    type Position = Vec<(u64, u64)>;
    /// Which pair, and what it becomes.
    type Move = (usize, (u64, u64));

    fn moves(&self, pairs: &Self::Position) -> impl Iterator<Item = Self::Move> {
        pairs.iter().enumerate().flat_map(|(index, &(left, right))| {
            let kept = [left, right].into_iter().dedup();
            kept.flat_map(move |kept| (1..kept).map(move |part| (index, (part, kept - part))))
        })
    }

    fn after(&self, pairs: &Self::Position, &(index, pair): &Self::Move) -> Self::Position {
        replaced(pairs, index, pair)
    }

    fn canonical(&self, mut pairs: Self::Position) -> Self::Position {
        for (left, right) in &mut pairs {
            if left > right {
                std::mem::swap(left, right);
            }
        }
        pairs.sort_unstable();
        pairs
    }
}
