use crate::game::Game;
use crate::pieces::sorted_piles;

/// Discard at least one stone from a pile, then hand any part of its rest to other non-empty
/// piles (poj1740).
#[derive(Clone, Copy)]
pub struct DiscardAndShare;

impl Game for DiscardAndShare {
    type Position = Vec<u64>;
    /// The chosen pile, and where its stones end up: how many go to each pile, itself included.
    type Move = (usize, Vec<u64>);

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = (usize, Vec<u64>)> {
        (0..piles.len()).filter(|&chosen| piles[chosen] > 0).flat_map(move |chosen| {
            let shares = std::iter::successors(Some(vec![0; piles.len()]), move |shares| {
                next_shares(shares.clone(), piles, piles[chosen] - 1)
            });
            shares.map(move |shares| (chosen, shares))
        })
    }

    fn after(&self, piles: &Vec<u64>, (chosen, shares): &(usize, Vec<u64>)) -> Vec<u64> {
        let mut piles: Vec<u64> = piles.iter().zip(shares).map(|(old, new)| old + new).collect();
        piles[*chosen] = shares[*chosen];
        piles
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        sorted_piles(piles)
    }
}

/// Counts like an odometer whose wheels are the non-empty piles, and add up to at most `most`.
fn next_shares(mut shares: Vec<u64>, piles: &[u64], most: u64) -> Option<Vec<u64>> {
    let mut total: u64 = shares.iter().sum();
    for pile in (0..piles.len()).filter(|&pile| piles[pile] > 0) {
        if total < most {
            shares[pile] += 1;
            return Some(shares);
        }
        total -= std::mem::take(&mut shares[pile]);
    }
    None
}
