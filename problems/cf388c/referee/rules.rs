//! The game as the statement gives it, played out in every way.

use std::collections::HashMap;

/// Remembers the totals that the players still collect, by the piles and by who is to move.
#[derive(Default)]
pub struct Cards(HashMap<(Vec<Vec<u64>>, usize), [u64; 2]>);

impl Cards {
    /// Player 0 takes top cards, and player 1 bottom cards. Each wants the most for themselves.
    pub fn totals(&mut self, piles: &[Vec<u64>], mover: usize) -> [u64; 2] {
        let position = (piles.to_vec(), mover);
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let results = (0..piles.len()).filter(|&pile| !piles[pile].is_empty()).map(|pile| {
            let mut after = piles.to_vec();
            let card = after[pile].remove(if mover == 0 { 0 } else { piles[pile].len() - 1 });
            let mut totals = self.totals(&after, 1 - mover);
            totals[mover] += card;
            totals
        });
        let best = results.max_by_key(|totals| totals[mover]).unwrap_or_default();
        self.0.insert(position, best);
        best
    }
}
