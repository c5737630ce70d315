//! The game as the statement gives it, on the whole row.

use referee::literal::rules::Game;
use referee::prelude::*;

pub struct MockTurtles;

impl Game for MockTurtles {
    /// Bit x is 1 if the coin at place x shows heads.
    type Position = u64;
    /// Bit x is 1 if that coin is turned.
    type Move = u64;

    fn moves(&self, &row: &u64) -> impl Iterator<Item = u64> {
        let heads = (0..u64::BITS).filter(move |place| row & (1 << place) != 0);
        heads.flat_map(|rightmost| {
            let others = (0..=2).flat_map(move |count| (0..rightmost).combinations(count));
            others.map(move |places| places.iter().fold(1 << rightmost, |set, at| set | (1 << at)))
        })
    }

    fn after(&self, row: &u64, turned: &u64) -> u64 {
        row ^ turned
    }
}
