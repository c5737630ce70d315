use super::nim::Nim;
use crate::game::Game;
use crate::pieces::Take;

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
        let allowed = match position.marked {
            Some(pile) => pile..pile + 1,
            None => 0..position.piles.len(),
        };
        allowed.flat_map(|pile| Take::up_to(pile, position.piles[pile]))
    }

    fn after(&self, position: &ForcedPiles, take: &Take) -> ForcedPiles {
        ForcedPiles { piles: take.applied_to(&position.piles), marked: None }
    }

    fn canonical(&self, position: ForcedPiles) -> ForcedPiles {
        match position.marked {
            Some(_) => position,
            None => ForcedPiles { piles: Nim.canonical(position.piles), marked: None },
        }
    }
}
