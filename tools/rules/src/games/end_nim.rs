use crate::game::Game;
use crate::pieces::Take;

/// Take any positive number of stones from the leftmost or the rightmost pile (p2599).
#[derive(Clone, Copy)]
pub struct EndNim;

impl Game for EndNim {
    /// The remaining piles, none of them empty.
    type Position = Vec<u64>;
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        // A lone pile is both ends, and an empty row has none.
        let ends = [0, piles.len().saturating_sub(1)].into_iter().take(piles.len());
        ends.flat_map(|pile| Take::up_to(pile, piles[pile]))
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        let mut piles = take.applied_to(piles);
        piles.retain(|&pile| pile > 0);
        piles
    }
}
