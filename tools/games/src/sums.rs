//! A search that takes each position apart, by the Sprague-Grundy theorem. It reaches much
//! further than a search of whole positions.

use std::hash::Hash;

use common::{Grundy, mex, nim_sum};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::Game;
use crate::search::{Budget, Meter, OutOfReach, footprint};

/// A game whose value is the xor of the values of its parts.
pub trait Sum: Game {
    type Part: Copy + Eq + Hash;

    fn parts(&self, position: &Self::Position) -> impl Iterator<Item = Self::Part>;

    /// The position that is this part and nothing else.
    fn alone(&self, part: Self::Part) -> Self::Position;
}

/// The values of the parts met so far. One budget serves all its questions.
pub struct PartSearch<G: Sum> {
    game: G,
    known: FxHashMap<G::Part, Grundy>,
    meter: Meter,
}

impl<G: Sum> PartSearch<G> {
    pub fn new(game: G) -> Self {
        Self { game, known: FxHashMap::default(), meter: Meter::new(Budget::default(), 0) }
    }

    /// The value of each part of a position.
    pub fn values(&mut self, position: &G::Position) -> Result<Vec<Grundy>, OutOfReach> {
        let parts: Vec<_> = self.game.parts(position).collect();
        parts.into_iter().map(|part| self.value(part)).collect()
    }

    /// A move to a position worth 0, if there is one.
    pub fn winning_move(&mut self, position: &G::Position) -> Result<Option<G::Move>, OutOfReach> {
        if nim_sum(self.values(position)?) != 0 {
            let size = footprint(position);
            for chosen in self.game.moves(position) {
                self.meter.try_move(size)?;
                // Valuing a part has valued all that its moves can leave.
                let option = self.game.after(position, &chosen);
                if nim_sum(self.game.parts(&option).map(|part| self.known[&part])) == 0 {
                    return Ok(Some(chosen));
                }
            }
        }
        Ok(None)
    }

    fn value(&mut self, wanted: G::Part) -> Result<Grundy, OutOfReach> {
        let mut stack = vec![wanted];
        while let Some(part) = stack.pop() {
            if self.known.contains_key(&part) {
                continue;
            }
            let alone = self.game.alone(part);
            let (mut reached, mut missing) = (FxHashSet::default(), FxHashSet::default());
            for option in self.game.options(&alone) {
                self.meter.try_move(0)?;
                let mut total = 0;
                for piece in self.game.parts(&option) {
                    match self.known.get(&piece) {
                        Some(value) => total ^= value,
                        None if missing.insert(piece) => {
                            self.meter.hold(2 * size_of_val(&piece))?
                        }
                        None => {}
                    }
                }
                reached.insert(total);
            }
            if missing.is_empty() {
                self.known.insert(part, mex(reached));
            } else {
                // Come back to this part once the missing ones have values.
                stack.push(part);
                stack.extend(missing);
            }
        }
        Ok(self.known[&wanted])
    }
}
