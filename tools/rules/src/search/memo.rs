//! The depth-first walk behind every search of a game without cycles.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Meter, OutOfReach, footprint};
use crate::game::Game;

/// All that the walk needs of a game. Hiding the game behind this compiles the walk once for each
/// type of position, and not once for each game.
pub(super) trait Graph<P> {
    fn node(&self, position: P) -> P;
    fn successors<'a>(&'a self, position: &'a P) -> Box<dyn Iterator<Item = P> + 'a>;
}

impl<P, G: Game<Position = P>> Graph<P> for G {
    fn node(&self, position: P) -> P {
        self.canonical(position)
    }

    fn successors<'a>(&'a self, position: &'a P) -> Box<dyn Iterator<Item = P> + 'a> {
        Box::new(self.options(position).map(|option| self.canonical(option)))
    }
}

/// The values of the positions met so far.
pub(super) struct Memo<P, V> {
    pub budget: Budget,
    pub moves_tried: u64,
    known: FxHashMap<P, V>,
    bytes: usize,
}

/// A position whose value waits for those of its options.
struct Frame<P, V> {
    position: P,
    values: Vec<V>,
    /// The options still to be valued, the next one last.
    waiting: Vec<P>,
    bytes: usize,
}

impl<P: Clone + Eq + Hash, V: Copy> Memo<P, V> {
    pub fn new(budget: Budget) -> Self {
        Self { budget, moves_tried: 0, known: FxHashMap::default(), bytes: 0 }
    }

    /// `combine` values a position from its options' values. Once one of those `settles` the
    /// matter, the others are skipped.
    pub fn value(
        &mut self,
        game: &dyn Graph<P>,
        start: &P,
        settles: fn(V) -> bool,
        combine: fn(&P, &[V]) -> V,
    ) -> Result<V, OutOfReach> {
        let start = game.node(start.clone());
        if let Some(&value) = self.known.get(&start) {
            return Ok(value);
        }
        if self.budget.is_crowded(self.bytes) {
            self.known = FxHashMap::default();
            self.bytes = 0;
        }
        let mut meter = Meter::new(self.budget, self.bytes);
        let mut frame = self.open(game, start, settles, &mut meter)?;
        let mut parents = Vec::new();
        loop {
            let is_settled = frame.values.last().is_some_and(|&value| settles(value));
            let next = if is_settled { None } else { frame.waiting.pop() };
            match next {
                Some(option) => match self.known.get(&option) {
                    Some(&value) => frame.values.push(value),
                    None => {
                        let child = self.open(game, option, settles, &mut meter)?;
                        parents.push(std::mem::replace(&mut frame, child));
                    }
                },
                None => {
                    let value = combine(&frame.position, &frame.values);
                    let bytes = size_of::<(P, V)>() + footprint(&frame.position);
                    meter.release(frame.bytes);
                    meter.hold(bytes)?;
                    self.bytes += bytes;
                    self.known.insert(frame.position, value);
                    let Some(parent) = parents.pop() else {
                        self.moves_tried += meter.moves;
                        return Ok(value);
                    };
                    frame = parent;
                    frame.values.push(value);
                }
            }
        }
    }

    /// Sorts the options of a position into the known and the waiting.
    fn open(
        &self,
        game: &dyn Graph<P>,
        position: P,
        settles: fn(V) -> bool,
        meter: &mut Meter,
    ) -> Result<Frame<P, V>, OutOfReach> {
        let size = footprint(&position);
        let mut values = Vec::new();
        let mut waiting = Vec::new();
        let mut bytes = size_of::<Frame<P, V>>() + size;
        meter.hold(bytes)?;
        for option in game.successors(&position) {
            meter.try_move(size)?;
            let held = match self.known.get(&option) {
                Some(&value) if settles(value) => {
                    values.push(value);
                    break;
                }
                Some(&value) => {
                    values.push(value);
                    size_of::<V>()
                }
                None => {
                    waiting.push(option);
                    size_of::<P>() + size
                }
            };
            bytes += held;
            meter.hold(held)?;
        }
        waiting.reverse();
        Ok(Frame { position, values, waiting, bytes })
    }
}
