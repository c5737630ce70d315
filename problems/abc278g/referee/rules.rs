use referee::literal::rules::Game;
use referee::prelude::*;

/// Remove from `least` to `most` neighbouring cards. Gaps never close.
pub struct Cards {
    pub least: u64,
    pub most: u64,
}

impl Game for Cards {
    /// The sizes of the unbroken runs.
    type Position = Vec<u64>;
    /// Which run, how many of its cards stay on the left, and how many are taken.
    type Move = (usize, u64, u64);

    fn moves(&self, runs: &Vec<u64>) -> impl Iterator<Item = Self::Move> {
        iproduct!(0..runs.len(), self.least..=self.most).flat_map(|(run, taken)| {
            (0..(runs[run] + 1).saturating_sub(taken)).map(move |left| (run, left, taken))
        })
    }

    fn after(&self, runs: &Vec<u64>, &(run, left, taken): &Self::Move) -> Vec<u64> {
        [&runs[..run], &[left, runs[run] - left - taken], &runs[run + 1..]].concat()
    }

    fn canonical(&self, runs: Vec<u64>) -> Vec<u64> {
        runs.into_iter().filter(|&run| run > 0).sorted().collect()
    }
}
