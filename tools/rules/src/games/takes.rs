//! Nim, and the games whose moves are made of its [`Take`].

use itertools::Itertools;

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
    fn up_to(pile: usize, most: u64) -> impl Iterator<Item = Self> + Clone {
        (0..most).rev().map(move |fewer| Self { pile, stones: fewer + 1 })
    }

    fn from(&self, piles: &[u64]) -> Vec<u64> {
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

/// Nim, where the opening move must take from a marked pile (p5675).
#[derive(Clone, Copy)]
pub struct ForcedNim;

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct ForcedPiles {
    pub piles: Vec<u64>,
    /// `None` once the opening move is made.
    pub marked: Option<usize>,
}

impl Game for ForcedNim {
    type Position = ForcedPiles;
    type Move = Take;

    fn moves(&self, position: &ForcedPiles) -> impl Iterator<Item = Take> {
        let allowed = position.marked.map_or(0..position.piles.len(), |pile| pile..pile + 1);
        allowed.flat_map(|pile| Take::up_to(pile, position.piles[pile]))
    }

    fn after(&self, position: &ForcedPiles, take: &Take) -> ForcedPiles {
        ForcedPiles { piles: take.from(&position.piles), marked: None }
    }

    fn canonical(&self, position: ForcedPiles) -> ForcedPiles {
        match position.marked {
            Some(_) => position,
            None => ForcedPiles { piles: Nim.canonical(position.piles), marked: None },
        }
    }
}

/// Take any positive number of stones from the leftmost or the rightmost pile (p2599).
#[derive(Clone, Copy)]
pub struct EndNim;

impl Game for EndNim {
    /// The remaining piles, none of them empty.
    type Position = Vec<u64>;
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        let ends = [0, piles.len().saturating_sub(1)].into_iter().take(piles.len());
        ends.flat_map(|pile| Take::up_to(pile, piles[pile]))
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        let mut piles = take.from(piles);
        piles.retain(|&pile| pile > 0);
        piles
    }
}

/// Take from one pile a number of stones that is in a fixed set.
#[derive(Clone)]
pub struct Subtraction {
    /// Positive, and in increasing order.
    pub set: Vec<u64>,
}

impl Game for Subtraction {
    type Position = Vec<u64>;
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        piles.iter().enumerate().flat_map(|(pile, size)| {
            let allowed = self.set.iter().take_while(move |&stones| stones <= size);
            allowed.map(move |&stones| Take { pile, stones })
        })
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        take.from(piles)
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        sorted_piles(piles)
    }
}

/// Move any positive number of stones from one step to the step below. The ground is out of play.
#[derive(Clone, Copy)]
pub struct Staircase;

impl Game for Staircase {
    /// The stones on each step, from the lowest.
    type Position = Vec<u64>;
    type Move = Take;

    fn moves(&self, steps: &Vec<u64>) -> impl Iterator<Item = Take> {
        Nim.moves(steps)
    }

    fn after(&self, steps: &Vec<u64>, take: &Take) -> Vec<u64> {
        let mut steps = take.from(steps);
        if let Some(below) = take.pile.checked_sub(1) {
            steps[below] += take.stones;
        }
        steps
    }
}

/// Take stones from one pile, so that the row of piles still never decreases (p3480).
#[derive(Clone, Copy)]
pub struct Pebbles;

impl Game for Pebbles {
    type Position = Vec<u64>;
    type Move = Take;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Take> {
        (0..piles.len()).flat_map(|pile| {
            let least = if pile == 0 { 0 } else { piles[pile - 1] };
            Take::up_to(pile, piles[pile] - least)
        })
    }

    fn after(&self, piles: &Vec<u64>, take: &Take) -> Vec<u64> {
        take.from(piles)
    }
}

/// Moore's Nim: take any positive numbers of stones from 1 to `max_piles` piles.
#[derive(Clone, Copy)]
pub struct NimK {
    pub max_piles: usize,
}

impl Game for NimK {
    type Position = Vec<u64>;
    type Move = Vec<Take>;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Vec<Take>> {
        let takes = (0..piles.len()).filter(|&pile| piles[pile] > 0);
        let takes = takes.map(|pile| Take::up_to(pile, piles[pile]));
        (1..=self.max_piles.min(piles.len()))
            .flat_map(move |count| takes.clone().combinations(count))
            .flat_map(|chosen| chosen.into_iter().multi_cartesian_product())
    }

    fn after(&self, piles: &Vec<u64>, takes: &Vec<Take>) -> Vec<u64> {
        let mut piles = piles.clone();
        for take in takes {
            piles[take.pile] -= take.stones;
        }
        piles
    }

    fn canonical(&self, piles: Vec<u64>) -> Vec<u64> {
        sorted_piles(piles)
    }
}
