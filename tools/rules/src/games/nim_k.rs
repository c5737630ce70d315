use itertools::Itertools;

use crate::game::Game;
use crate::pieces::{Take, sorted_piles};

/// Moore's Nim: take any positive numbers of stones from 1 to `max_piles` piles.
#[derive(Clone, Copy)]
pub struct NimK {
    pub max_piles: usize,
}

impl Game for NimK {
    type Position = Vec<u64>;
    type Move = Vec<Take>;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Vec<Take>> {
        let takes = (0..piles.len()).filter(|&pile| piles[pile] > 0);
        let takes = takes.map(|pile| Take::up_to(pile, piles[pile]));
        (1..=self.max_piles.min(piles.len()))
            .flat_map(move |count| takes.clone().combinations(count))
            .flat_map(|chosen| chosen.into_iter().multi_cartesian_product())
    }

    fn after(&self, piles: &Vec<u64>, takes: &Vec<Take>) -> Vec<u64> {
        let mut piles = piles.clone();
        for take in takes {
            piles[take.pile] -= take.stones;
        }
        piles
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        sorted_piles(piles)
    }
}
