use crate::game::Game;
use crate::pieces::{Take, sorted_piles};

/// Take any positive number of stones from one pile (p2197, p1247).
#[derive(Clone, Copy)]
pub struct Nim;

impl Game for Nim {
    type Position = Vec<u64>;
    /// The moves come pile by pile, from the first.
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        piles.iter().enumerate().flat_map(|(pile, &size)| Take::up_to(pile, size))
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        take.applied_to(piles)
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        sorted_piles(piles)
    }
}
