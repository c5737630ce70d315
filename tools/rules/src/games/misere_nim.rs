use super::nim::Nim;
use crate::game::Game;
use crate::pieces::Take;

/// Nim, where whoever takes the last stone loses (p4279).
#[derive(Clone, Copy)]
pub struct MisereNim;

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
