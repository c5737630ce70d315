use super::nim::Nim;
use crate::game::Game;
use crate::pieces::Take;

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
        let mut steps = take.applied_to(steps);
        if let Some(below) = take.pile.checked_sub(1) {
            steps[below] += take.stones;
        }
        steps
    }
}
