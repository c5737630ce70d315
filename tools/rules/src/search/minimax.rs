//! Best play for a score.

use super::budget::{Budget, OutOfReach};
use super::memo::Memo;
use crate::games::scoring::Scoring;

/// The scores of [`Scoring`], where each player makes their own total as large as it can be.
///
/// ```
/// use rules::{Scoring, search::Minimax};
///
/// let row = Scoring::start(&[1, 2, 0, 3, 7, 4, 0, 9]);
/// assert_eq!(Minimax::default().scores(&row), Ok((17, 9)));
/// ```
pub struct Minimax {
    /// The mover's total in each row.
    totals: Memo<Vec<Option<i64>>, i64>,
}

impl Default for Minimax {
    fn default() -> Self {
        Self::with_budget(Budget::default())
    }
}

impl Minimax {
    pub fn with_budget(budget: Budget) -> Self {
        Self { totals: Memo::new(budget) }
    }

    /// The mover's total, then the opponent's. The row must hold a taken pile.
    pub fn scores(&mut self, row: &[Option<i64>]) -> Result<(i64, i64), OutOfReach> {
        // The mover gets whatever the opponent does not.
        let best = |row: &Vec<_>, replies: &[i64]| total(row) - replies.iter().min().unwrap_or(&0);
        let own = self.totals.value(&Scoring, &row.to_vec(), |_| false, best)?;
        Ok((own, total(row) - own))
    }
}

fn total(row: &[Option<i64>]) -> i64 {
    row.iter().flatten().sum()
}
