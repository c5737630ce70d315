use crate::game::Game;
use crate::pieces::replaced;

/// Take a whole pile that is next to a taken one, and add it to your score (p3210).
///
/// The aim is the score, not the last move, so it needs [`Minimax`](crate::search::Minimax).
#[derive(Clone, Copy)]
pub struct Scoring;

impl Scoring {
    /// A row as the judge writes it, with 0 for a taken pile.
    pub fn start(piles: &[u64]) -> Vec<Option<i64>> {
        piles.iter().map(|&pile| (pile > 0).then_some(pile as i64)).collect()
    }
}

impl Game for Scoring {
    /// `None` marks a taken pile. A pile may be worth nothing or less, as a fused one can be.
    type Position = Vec<Option<i64>>;
    type Move = usize;

    fn moves(&self, row: &Self::Position) -> impl Iterator<Item = usize> {
        (0..row.len()).filter(|&pile| {
            let nearby = &row[pile.saturating_sub(1)..row.len().min(pile + 2)];
            row[pile].is_some() && nearby.contains(&None)
        })
    }

    fn after(&self, row: &Self::Position, &pile: &usize) -> Self::Position {
        replaced(row, pile, None)
    }

    /// Several taken piles in a row do what one does.
    fn canonical(&self, mut row: Self::Position) -> Self::Position {
        row.dedup_by(|one, other| one.is_none() && other.is_none());
        row
    }
}
