use crate::game::Game;

/// Take a bean from pile `i`, and add one to each of piles `j` and `k`, where `i < j <= k`
/// (p3185, uva1378).
#[derive(Clone, Copy)]
pub struct Beans;

impl Game for Beans {
    type Position = Vec<u64>;
    /// `[i, j, k]`. The moves come in lexicographic order.
    type Move = [usize; 3];

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = [usize; 3]> {
        let end = piles.len();
        let sources = (0..end).filter(|&i| piles[i] > 0);
        sources.flat_map(move |i| (i + 1..end).flat_map(move |j| (j..end).map(move |k| [i, j, k])))
    }

    fn after(&self, piles: &Vec<u64>, &[i, j, k]: &[usize; 3]) -> Vec<u64> {
        let mut piles = piles.clone();
        piles[i] -= 1;
        piles[j] += 1;
        piles[k] += 1;
        piles
    }

    /// No move looks at the last pile.
    fn canonical(&self, mut piles: Vec<u64>) -> Vec<u64> {
        if let Some(last) = piles.last_mut() {
            *last = 0;
        }
        piles
    }
}
