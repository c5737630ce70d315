use crate::game::Game;
use crate::pieces::{Take, sorted_piles};

/// Take from one pile a number of stones that is in a fixed set.
#[derive(Clone)]
pub struct Subtraction {
    /// Positive, and in increasing order.
    pub set: Vec<u64>,
}

impl Game for Subtraction {
    type Position = Vec<u64>;
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        piles.iter().enumerate().flat_map(|(pile, size)| {
            let allowed = self.set.iter().take_while(move |&stones| stones <= size);
            allowed.map(move |&stones| Take { pile, stones })
        })
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        take.applied_to(piles)
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        sorted_piles(piles)
    }
}
