//! Backward (retrograde) analysis, for games in which a position can come round again.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Meter, OutOfReach, footprint};
use crate::Game;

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
    /// With each outcome, its place in the order in which they were decided.
    known: FxHashMap<G::Position, (Outcome, usize)>,
    decided: usize,
    bytes: usize,
}

#[derive(Default)]
struct Node {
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

    pub fn outcome(&mut self, position: &G::Position) -> Result<Outcome, OutOfReach> {
        let start = self.game.canonical(position.clone());
        if let Some(&(outcome, _)) = self.known.get(&start) {
            return Ok(outcome);
        }
        if self.budget.is_crowded(self.bytes) {
            (self.known, self.bytes) = Default::default();
        }
        let (positions, mut nodes) = self.explore(start)?;

        let ending = if G::MISERE { Outcome::Won } else { Outcome::Lost };
        let at_once = |(position, node): (_, &Node)| match self.known.get(position) {
            Some(&(outcome, _)) => outcome,
            None if node.hopes == 0 => ending,
            None => Outcome::Drawn,
        };
        let mut outcomes: Vec<_> = positions.iter().zip(&nodes).map(at_once).collect();
        let mut decided: VecDeque<_> =
            (0..nodes.len()).filter(|&index| outcomes[index] != Outcome::Drawn).collect();
        let mut places = vec![usize::MAX; nodes.len()];
        while let Some(child) = decided.pop_front() {
            places[child] = self.decided;
            self.decided += 1;
            for parent in std::mem::take(&mut nodes[child].parents) {
                let parent = parent as usize;
                if outcomes[parent] == Outcome::Drawn {
                    nodes[parent].hopes -= 1;
                    outcomes[parent] = match outcomes[child] {
                        Outcome::Lost => Outcome::Won,
                        _ if nodes[parent].hopes == 0 => Outcome::Lost,
                        _ => continue,
                    };
                    decided.push_back(parent);
                }
            }
        }

        for (position, &outcome, place) in itertools::izip!(positions, &outcomes, places) {
            let bytes = size_of::<(G::Position, Outcome, usize)>() + footprint(&position);
            self.known.entry(position).or_insert_with(|| {
                self.bytes += bytes;
                (outcome, place)
            });
        }
        Ok(outcomes[0])
    }

    /// A move that keeps a win or a draw. Repeated in a won game it never goes round in circles,
    /// since it leads to a position that was decided earlier.
    pub fn best_move(&mut self, position: &G::Position) -> Result<Option<G::Move>, OutOfReach> {
        let wanted = match self.outcome(position)? {
            Outcome::Won => Outcome::Lost,
            Outcome::Drawn => Outcome::Drawn,
            Outcome::Lost => return Ok(None),
        };
        let good = self.game.moves(position).filter_map(|chosen| {
            let (outcome, place) =
                self.known[&self.game.canonical(self.game.after(position, &chosen))];
            (outcome == wanted).then_some((place, chosen))
        });
        Ok(good.min_by_key(|&(place, _)| place).map(|(_, chosen)| chosen))
    }

    /// The positions that `start` reaches, itself first. It goes no further from a known one.
    fn explore(&self, start: G::Position) -> Result<(Vec<G::Position>, Vec<Node>), OutOfReach> {
        let mut meter = Meter::new(self.budget, self.bytes);
        let mut index_of = FxHashMap::from_iter([(start.clone(), 0)]);
        let (mut positions, mut nodes) = (vec![start], vec![Node::default()]);
        let mut here = 0;
        while let Some(position) = positions.get(here).cloned() {
            let size = footprint(&position);
            let is_new = !self.known.contains_key(&position);
            for option in self.game.options(&position).take_while(|_| is_new) {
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
