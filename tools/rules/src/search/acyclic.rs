//! The search of a game in which no position comes round again.

use super::budget::{Budget, OutOfReach};
use super::memo::Memo;
use crate::game::Game;

/// Wins, losses and Grundy values of a game without cycles.
///
/// ```
/// use rules::{Nim, search::Search};
///
/// let mut search = Search::new(Nim);
/// assert_eq!(search.wins(&vec![3, 5, 6]), Ok(false));
/// assert_eq!(search.grundy(&vec![3, 5]), Ok(6));
/// ```
pub struct Search<G: Game> {
    pub game: G,
    wins: Memo<G::Position, bool>,
    values: Memo<G::Position, u64>,
}

impl<G: Game> Search<G> {
    pub fn new(game: G) -> Self {
        Self::with_budget(game, Budget::default())
    }

    pub fn with_budget(game: G, budget: Budget) -> Self {
        Self { game, wins: Memo::new(budget), values: Memo::new(budget) }
    }

    /// Whether the player about to move can force a win.
    pub fn wins(&mut self, position: &G::Position) -> Result<bool, OutOfReach> {
        let settles = |opponent_wins: bool| !opponent_wins;
        self.wins.value(&self.game, position, settles, |_, options| match options {
            [] => G::MISERE,
            _ => options.contains(&false),
        })
    }

    /// The least value that no option has. In misère play, a position without moves is worth 1.
    pub fn grundy(&mut self, position: &G::Position) -> Result<u64, OutOfReach> {
        let settles = |_| false;
        self.values.value(&self.game, position, settles, |_, options| match options {
            [] => u64::from(G::MISERE),
            _ => least_missing(options),
        })
    }

    /// The first move that leaves the opponent lost.
    pub fn winning_move(&mut self, position: &G::Position) -> Result<Option<G::Move>, OutOfReach> {
        if self.wins(position)? {
            for chosen in self.wins.budget.list_moves(&self.game, position)? {
                if !self.wins(&self.game.after(position, &chosen))? {
                    return Ok(Some(chosen));
                }
            }
        }
        Ok(None)
    }

    /// The moves tried for all the questions answered so far.
    pub fn moves_tried(&self) -> u64 {
        self.wins.moves_tried + self.values.moves_tried
    }

    /// Every move that leaves the opponent lost, in the order of the rules.
    pub fn winning_moves(&mut self, position: &G::Position) -> Result<Vec<G::Move>, OutOfReach> {
        let mut winning = Vec::new();
        for chosen in self.wins.budget.list_moves(&self.game, position)? {
            if !self.wins(&self.game.after(position, &chosen))? {
                winning.push(chosen);
            }
        }
        Ok(winning)
    }
}

/// The search has its own mex, so that it shares no code with what it checks.
fn least_missing(values: &[u64]) -> u64 {
    let mut present = vec![false; values.len()];
    for &value in values {
        if let Some(slot) = present.get_mut(value as usize) {
            *slot = true;
        }
    }
    present.iter().take_while(|&&found| found).count() as u64
}
