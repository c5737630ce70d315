//! The game as the statement gives it.

use referee::literal::rules::Game;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Pile {
    pub stones: u64,
    pub max_take: u64,
    pub k: u64,
}

pub struct AtMostKTimes;

impl Game for AtMostKTimes {
    type Position = Pile;
    /// The stones taken. The smallest move comes first.
    type Move = u64;

    fn moves(&self, pile: &Pile) -> impl Iterator<Item = u64> {
        1..=pile.max_take
    }

    fn after(&self, pile: &Pile, &taken: &u64) -> Pile {
        let stones = pile.stones - taken;
        Pile { stones, max_take: stones.min(pile.k * taken), k: pile.k }
    }
}
