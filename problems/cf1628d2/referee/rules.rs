//! The game with one change, which makes it finite: Alice names only multiples of 1/512.

use std::collections::HashMap;

/// Scores are counted in steps, and so many steps make 1.
pub const STEPS: i64 = 512;

/// Remembers values by the rounds left, the additions that Bob still owes, and Alice's limit.
#[derive(Default)]
pub struct GameOnSum(HashMap<[u64; 3], i64>);

impl GameOnSum {
    /// How many steps the remaining rounds add to the score.
    pub fn value(&mut self, position @ [rounds, owed, limit]: [u64; 3]) -> i64 {
        if rounds == 0 {
            return 0;
        }
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let after_adding = self.value([rounds - 1, owed.saturating_sub(1), limit]);
        let after_subtracting = (owed < rounds).then(|| self.value([rounds - 1, owed, limit]));
        let bobs_best = |named: i64| match after_subtracting {
            Some(later) => (later - named).min(after_adding + named),
            None => after_adding + named,
        };
        let best = (0..=limit as i64 * STEPS).map(bobs_best).max().expect("she can name 0");
        self.0.insert(position, best);
        best
    }
}
