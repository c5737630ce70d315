use crate::game::Game;
use crate::pieces::Take;

/// Take stones from one pile, so that the row of piles still never decreases (p3480).
#[derive(Clone, Copy)]
pub struct Pebbles;

impl Game for Pebbles {
    type Position = Vec<u64>;
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        (0..piles.len()).flat_map(|pile| {
            let least = if pile == 0 { 0 } else { piles[pile - 1] };
            Take::up_to(pile, piles[pile] - least)
        })
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        take.applied_to(piles)
    }
}
