//! Backward (retrograde) analysis, for games in which a position can come round again.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Meter, OutOfReach, footprint};
use crate::game::Game;

/// What best play brings the player about to move.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Outcome {
    Won,
    Lost,
    /// Neither player can force an end that they win.
    Drawn,
}

/// For a game without draws: `true` says that the player about to move wins.
impl From<bool> for Outcome {
    fn from(wins: bool) -> Self {
        if wins { Self::Won } else { Self::Lost }
    }
}

/// Lists all that a position can reach, and then works back from where the game ends.
///
/// ```
/// use rules::Northcott;
/// use rules::search::{Backward, Outcome};
///
/// let mut search = Backward::new(Northcott { width: 4 });
/// assert_eq!(search.outcome(&vec![(2, 3)]), Ok(Outcome::Lost));
/// assert_eq!(search.outcome(&vec![(1, 3)]), Ok(Outcome::Won));
/// ```
pub struct Backward<G: Game> {
    pub game: G,
    budget: Budget,
    known: FxHashMap<G::Position, Decision>,
    /// How many positions have been found to be won or lost.
    decided: usize,
    bytes: usize,
}

#[derive(Clone, Copy)]
struct Decision {
    outcome: Outcome,
    /// Its place in the order in which the outcomes were decided.
    place: usize,
}

impl Decision {
    /// What is never decided is drawn.
    const OPEN: Self = Self { outcome: Outcome::Drawn, place: usize::MAX };
}

/// A position in the graph of the game.
#[derive(Default)]
struct Node {
    /// The nodes that have a move to this one.
    parents: Vec<u32>,
    /// The options that are not yet known to be won for the opponent.
    hopes: usize,
}

impl<G: Game> Backward<G> {
    pub fn new(game: G) -> Self {
        Self::with_budget(game, Budget::default())
    }

    pub fn with_budget(game: G, budget: Budget) -> Self {
        Self { game, budget, known: FxHashMap::default(), decided: 0, bytes: 0 }
    }

    /// What best play brings the player about to move.
    pub fn outcome(&mut self, position: &G::Position) -> Result<Outcome, OutOfReach> {
        let start = self.game.canonical(position.clone());
        if let Some(decision) = self.known.get(&start) {
            return Ok(decision.outcome);
        }
        if self.budget.is_crowded(self.bytes) {
            self.known = FxHashMap::default();
            self.bytes = 0;
        }
        let (positions, nodes) = self.explore(start)?;
        let decisions = self.work_back(&positions, nodes);
        for (position, &decision) in positions.into_iter().zip(&decisions) {
            if !self.known.contains_key(&position) {
                self.bytes += size_of::<(G::Position, Decision)>() + footprint(&position);
                self.known.insert(position, decision);
            }
        }
        Ok(decisions[0].outcome)
    }

    /// A move that keeps a win or a draw. Repeated in a won game it never goes round in circles,
    /// since it leads to a position that was decided earlier.
    pub fn best_move(&mut self, position: &G::Position) -> Result<Option<G::Move>, OutOfReach> {
        let wanted = match self.outcome(position)? {
            Outcome::Won => Outcome::Lost,
            Outcome::Drawn => Outcome::Drawn,
            Outcome::Lost => return Ok(None),
        };
        let decision =
            |chosen: &G::Move| self.known[&self.game.canonical(self.game.after(position, chosen))];
        let good = self.game.moves(position).filter(|chosen| decision(chosen).outcome == wanted);
        Ok(good.min_by_key(|chosen| decision(chosen).place))
    }

    /// Decides the positions, starting from those that are known or have no move.
    fn work_back(&mut self, positions: &[G::Position], mut nodes: Vec<Node>) -> Vec<Decision> {
        let mut decisions = vec![Decision::OPEN; nodes.len()];
        let mut queue = VecDeque::new();
        for (index, position) in positions.iter().enumerate() {
            if let Some(known) = self.known.get(position) {
                decisions[index].outcome = known.outcome;
            } else if nodes[index].hopes == 0 {
                decisions[index].outcome = if G::MISERE { Outcome::Won } else { Outcome::Lost };
            }
            if decisions[index].outcome != Outcome::Drawn {
                queue.push_back(index);
            }
        }
        while let Some(child) = queue.pop_front() {
            decisions[child].place = self.decided;
            self.decided += 1;
            for parent in std::mem::take(&mut nodes[child].parents) {
                let parent = parent as usize;
                if decisions[parent].outcome != Outcome::Drawn {
                    continue;
                }
                nodes[parent].hopes -= 1;
                if decisions[child].outcome == Outcome::Lost {
                    decisions[parent].outcome = Outcome::Won;
                    queue.push_back(parent);
                } else if nodes[parent].hopes == 0 {
                    decisions[parent].outcome = Outcome::Lost;
                    queue.push_back(parent);
                }
            }
        }
        decisions
    }

    /// The positions that `start` reaches, itself first. It goes no further from a known one.
    fn explore(&self, start: G::Position) -> Result<(Vec<G::Position>, Vec<Node>), OutOfReach> {
        let mut meter = Meter::new(self.budget, self.bytes);
        let mut index_of = FxHashMap::from_iter([(start.clone(), 0)]);
        let mut positions = vec![start];
        let mut nodes = vec![Node::default()];
        let mut here = 0;
        while let Some(position) = positions.get(here).cloned() {
            if self.known.contains_key(&position) {
                here += 1;
                continue;
            }
            let size = footprint(&position);
            for option in self.game.options(&position) {
                meter.try_move(size)?;
                meter.hold(size_of::<u32>())?;
                let option = self.game.canonical(option);
                let there = match index_of.get(&option) {
                    Some(&there) => there,
                    None => {
                        meter.hold(2 * (size_of::<G::Position>() + size) + size_of::<Node>())?;
                        index_of.insert(option.clone(), nodes.len());
                        positions.push(option);
                        nodes.push(Node::default());
                        nodes.len() - 1
                    }
                };
                nodes[there].parents.push(here as u32);
                nodes[here].hopes += 1;
            }
            here += 1;
        }
        Ok((positions, nodes))
    }
}
