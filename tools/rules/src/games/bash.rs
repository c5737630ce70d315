use crate::game::Game;

/// Take from 1 to `max_take` stones from the one pile (hdu1846).
#[derive(Clone, Copy)]
pub struct Bash {
    pub max_take: u64,
}

impl Game for Bash {
    type Position = u64;
    type Move = u64;

    fn moves(&self, &stones: &u64) -> impl Iterator<Item = u64> {
        1..=stones.min(self.max_take)
    }

    fn after(&self, stones: &u64, taken: &u64) -> u64 {
        stones - taken
    }
}
