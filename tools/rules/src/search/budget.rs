//! What a search may spend.

use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};

use crate::game::Game;

/// The limits of a search.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Moves tried for one question. A move counts again for every 64 bytes of its position.
    pub moves: u64,
    /// An estimate of the memory for positions, which limits their number too.
    pub megabytes: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { moves: 20_000_000, megabytes: 256 }
    }
}

/// The limit that a search ran into.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum OutOfReach {
    Moves(u64),
    Megabytes(usize),
}

impl Display for OutOfReach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Moves(limit) => write!(f, "the search passed its limit of {limit} moves"),
            Self::Megabytes(limit) => write!(f, "the search passed its limit of {limit} MB"),
        }
    }
}

impl std::error::Error for OutOfReach {}

/// What one question has spent so far.
pub struct Meter {
    budget: Budget,
    pub moves: u64,
    bytes: usize,
}

impl Meter {
    pub fn new(budget: Budget, bytes: usize) -> Self {
        Self { budget, moves: 0, bytes }
    }

    /// Counts a move from a position of this `footprint`.
    #[inline]
    pub fn try_move(&mut self, footprint: usize) -> Result<(), OutOfReach> {
        self.moves += 1 + footprint as u64 / 64;
        let limit = self.budget.moves;
        if self.moves > limit { Err(OutOfReach::Moves(limit)) } else { Ok(()) }
    }

    /// Counts `bytes` twice, since a table or a list that grows may stand half empty.
    #[inline]
    pub fn hold(&mut self, bytes: usize) -> Result<(), OutOfReach> {
        self.bytes += bytes;
        let limit = self.budget.megabytes;
        if (2 * self.bytes) >> 20 >= limit { Err(OutOfReach::Megabytes(limit)) } else { Ok(()) }
    }

    #[inline]
    pub fn release(&mut self, bytes: usize) {
        self.bytes -= bytes;
    }
}

impl Budget {
    /// The legal moves, unless there are too many to hold.
    pub fn list_moves<G: Game>(
        self,
        game: &G,
        position: &G::Position,
    ) -> Result<Vec<G::Move>, OutOfReach> {
        let mut meter = Meter::new(self, 0);
        let bytes = size_of::<G::Move>() + footprint(position);
        let mut moves = Vec::new();
        for chosen in game.moves(position) {
            meter.hold(bytes)?;
            moves.push(chosen);
        }
        Ok(moves)
    }

    /// Whether earlier answers leave the next question less than half of the memory.
    pub(super) fn is_crowded(&self, bytes: usize) -> bool {
        (4 * bytes) >> 20 >= self.megabytes
    }
}

/// The bytes of data in a position, found by counting what it feeds to a hasher.
pub fn footprint(position: &impl Hash) -> usize {
    struct Counter {
        bytes: usize,
    }

    impl Hasher for Counter {
        fn write(&mut self, bytes: &[u8]) {
            self.bytes += bytes.len();
        }

        fn finish(&self) -> u64 {
            self.bytes as u64
        }
    }

    let mut counter = Counter { bytes: 0 };
    position.hash(&mut counter);
    counter.bytes
}
