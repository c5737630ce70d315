use referee::literal::rules::{Game, Nim, Take};

/// Nim, where a move takes at most `cap` stones.
pub struct CappedNim {
    pub cap: u64,
}

impl Game for CappedNim {
    type Position = Vec<u64>;
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        Nim.moves(piles).filter(|take| take.stones <= self.cap)
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        Nim.after(piles, take)
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        Nim.canonical(piles)
    }
}
