//! The SG values of any game, found by brute force with memoisation.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::{Grundy, mex, nim_sum};

/// Finds SG values from the rules alone, and remembers them between calls.
///
/// ```
/// // Kayles: knock down one pin or two neighbours, which may split the row.
/// let mut kayles = common::GrundySearch::new(|&pins: &u32| {
///     let standing = pins.saturating_sub(2)..pins;
///     standing.flat_map(|rest| (0..=rest).map(move |left| vec![left, rest - left])).collect()
/// });
/// assert_eq!(kayles.value(&11), 6);
/// ```
pub struct GrundySearch<Position, Moves> {
    moves: Moves,
    known: HashMap<Position, Grundy>,
}

impl<Position, Moves> GrundySearch<Position, Moves>
where
    Position: Clone + Eq + Hash,
    Moves: FnMut(&Position) -> Vec<Vec<Position>>,
{
    /// `moves` has one entry for each legal move: the independent parts that the move leaves.
    pub fn new(moves: Moves) -> Self {
        Self { moves, known: HashMap::new() }
    }

    /// The SG value of `start`. It uses no recursion, so a long game cannot overflow the stack.
    ///
    /// # Panics
    ///
    /// If a position can repeat, because such a game has no SG values.
    pub fn value(&mut self, start: &Position) -> Grundy {
        let mut steps = vec![Step::ListOptions(start.clone())];
        let mut waiting = HashSet::new();
        while let Some(step) = steps.pop() {
            match step {
                Step::ListOptions(position) => {
                    if self.known.contains_key(&position) {
                        continue;
                    }
                    let is_new = waiting.insert(position.clone());
                    assert!(is_new, "the moves of this game form a cycle");
                    let options = (self.moves)(&position);
                    let parts = options.concat();
                    steps.push(Step::TakeMex(position, options));
                    steps.extend(parts.into_iter().map(Step::ListOptions));
                }
                Step::TakeMex(position, options) => {
                    let value = mex(options.iter().map(|parts| self.sum_of_known(parts)));
                    waiting.remove(&position);
                    self.known.insert(position, value);
                }
            }
        }
        self.known[start]
    }

    fn sum_of_known(&self, parts: &[Position]) -> Grundy {
        nim_sum(parts.iter().map(|part| self.known[part]))
    }
}

/// A position is visited twice: to list its options, and again when they all have values.
enum Step<Position> {
    ListOptions(Position),
    TakeMex(Position, Vec<Vec<Position>>),
}
