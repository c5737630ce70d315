use super::{Game, replaced, sorted_piles};

/// Take any positive number of stones from one pile (p2197, p1247).
#[derive(Clone, Copy)]
pub struct Nim;

/// Nim, where whoever takes the last stone loses (p4279).
#[derive(Clone, Copy)]
pub struct MisereNim;

/// Some stones that leave one pile.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Take {
    pub pile: usize,
    pub stones: u64,
}

impl Take {
    /// The largest comes first, which keeps a search shallow.
    pub(super) fn up_to(pile: usize, most: u64) -> impl Iterator<Item = Self> + Clone {
        (0..most).rev().map(move |fewer| Self { pile, stones: fewer + 1 })
    }

    pub(super) fn from(&self, piles: &[u64]) -> Vec<u64> {
        replaced(piles, self.pile, piles[self.pile] - self.stones)
    }
}

impl Game for Nim {
    type Position = Vec<u64>;
    /// The moves come pile by pile, from the first.
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        piles.iter().enumerate().flat_map(|(pile, &size)| Take::up_to(pile, size))
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        take.from(piles)
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        sorted_piles(piles)
    }
}

impl Game for MisereNim {
    type Position = Vec<u64>;
    type Move = Take;

    const MISERE: bool = true;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        Nim.moves(piles)
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        Nim.after(piles, take)
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        Nim.canonical(piles)
    }
}
