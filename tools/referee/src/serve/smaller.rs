//! Smaller versions of an input. The edits ignore the statement, and `read` rejects invalid
//! results. A result must be shorter, or equally long and earlier in order, so shrinking ends.

use std::collections::{HashSet, VecDeque};
use std::hash::BuildHasher;
use std::vec::IntoIter;

use super::answers::losses;
use super::input::{read_valid, write_file};
use super::lowering::Lowering;
use crate::referee::Referee;
use crate::shrink::{Edit, Shrink, numbers_of};

/// The valid inputs that are smaller than one input, with the largest changes first.
pub struct SmallerInputs<R: Referee> {
    cases: Vec<R::Case>,
    /// Whether each of the cases is lost. Empty if the problem does not ask who wins.
    losses: Vec<bool>,
    cuts: IntoIter<Edit<Vec<R::Case>>>,
    lowerings: IntoIter<Lowering>,
    candidates: Candidates,
}

impl<R: Referee> SmallerInputs<R> {
    pub fn new(mut cases: Vec<R::Case>) -> Self {
        Self {
            losses: losses::<R>(&cases).unwrap_or_default(),
            cuts: cases.cuts().into_iter(),
            lowerings: Lowering::all(numbers_of(&mut cases)).into_iter(),
            candidates: Candidates::smaller_than(write_file::<R>(&cases)),
            cases,
        }
    }

    /// The cases after the next edit, if any edit is left.
    fn next_edited(&mut self) -> Option<Vec<R::Case>> {
        let mut edited = self.cases.clone();
        match self.cuts.next() {
            Some(cut) => cut(&mut edited),
            None => self.lowerings.next()?.apply(numbers_of(&mut edited)),
        }
        Some(edited)
    }

    /// Offers an edited input, if it is valid. Most edits turn a lost case into a won one, but many
    /// mistakes show only on lost cases. So a second input makes those cases lost again.
    fn offer(&mut self, edited: &[R::Case]) {
        let text = write_file::<R>(edited);
        let Ok(mut cases) = read_valid::<R>(&text) else { return };
        self.candidates.offer(text);
        if cases.len() != self.losses.len() || !self.losses.contains(&true) {
            return;
        }
        for (case, &was_lost) in cases.iter_mut().zip(&self.losses) {
            if was_lost && let Some(settled) = R::settle(case) {
                *case = settled;
            }
        }
        if R::fit_together(&cases).is_ok() {
            self.candidates.offer(write_file::<R>(&cases));
        }
    }
}

impl<R: Referee> Iterator for SmallerInputs<R> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        while self.candidates.waiting.is_empty() {
            let edited = self.next_edited()?;
            self.offer(&edited);
        }
        self.candidates.waiting.pop_front()
    }
}

/// Keeps the texts that are smaller than the original, and each only once.
struct Candidates {
    original: String,
    /// Hashes, because the texts may be large.
    seen: HashSet<u64>,
    waiting: VecDeque<String>,
}

impl Candidates {
    fn smaller_than(original: String) -> Self {
        Self { original, seen: HashSet::new(), waiting: VecDeque::new() }
    }

    fn offer(&mut self, text: String) {
        let is_smaller = (text.len(), &text) < (self.original.len(), &self.original);
        if is_smaller && self.seen.insert(self.seen.hasher().hash_one(&text)) {
            self.waiting.push_back(text);
        }
    }
}
