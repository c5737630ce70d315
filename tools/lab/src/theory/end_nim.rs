//! The strength rule of End-Nim. The editorial of p2599 has the proof.

use rules::{EndNim, Game, Take};

/// Whether a row of non-empty piles is lost.
pub fn is_lost(piles: &[u64]) -> bool {
    match ends(piles) {
        Some([left, right]) => left.strength() == right.strength(),
        None => piles.len().is_multiple_of(2),
    }
}

/// The left end and the right end. `None` if all the piles are equal.
pub fn ends(piles: &[u64]) -> Option<[End; 2]> {
    Some([End::of(piles.iter().copied())?, End::of(piles.iter().rev().copied())?])
}

/// The run of equal piles at one end of a row.
pub struct End {
    /// The size of each pile in the run.
    pub size: u64,
    /// How many piles the run has.
    pub run: u64,
    pub next_is_smaller: bool,
}

impl End {
    fn of(mut inwards: impl Iterator<Item = u64>) -> Option<Self> {
        let size = inwards.next()?;
        let (run, next) = (1..).zip(inwards).find(|&(_, pile)| pile != size)?;
        Some(Self { size, run, next_is_smaller: next < size })
    }

    /// The run, and 1 more if the next pile is smaller.
    pub fn count(&self) -> u64 {
        self.run + u64::from(self.next_is_smaller)
    }

    pub fn strength(&self) -> u64 {
        self.size - self.count() % 2
    }
}

/// The ends of a lost row differ by at most 1. So a winning move brings one end that close to the
/// other, or else removes it.
pub fn winning_take(piles: &Vec<u64>) -> Option<Take> {
    let last = piles.len().checked_sub(1)?;
    for (pile, other) in [(0, last), (last, 0)] {
        let sizes = [0, piles[other] - 1, piles[other], piles[other] + 1];
        for size in sizes.into_iter().filter(|&size| size < piles[pile]) {
            let take = Take { pile, stones: piles[pile] - size };
            if is_lost(&EndNim.after(piles, &take)) {
                return Some(take);
            }
        }
    }
    None
}
