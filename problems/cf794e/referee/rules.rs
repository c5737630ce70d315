//! The game as the statement gives it, played out in every way.

use std::collections::HashMap;

/// Remembers results by the row, the early removals left, and whether the starter is to move.
#[derive(Default)]
pub struct Carrots(HashMap<(Vec<u64>, usize, bool), u64>);

impl Carrots {
    /// The number that remains. After an early removal, the starter moves again.
    pub fn result(&mut self, row: &[u64], early: usize, starter_moves: bool) -> u64 {
        if let [last] = *row {
            return last;
        }
        let position = (row.to_vec(), early, starter_moves);
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let [one, other] = [&row[1..], &row[..row.len() - 1]]
            .map(|rest| self.result(rest, early.saturating_sub(1), early > 0 || !starter_moves));
        let best = if starter_moves { one.max(other) } else { one.min(other) };
        self.0.insert(position, best);
        best
    }
}
