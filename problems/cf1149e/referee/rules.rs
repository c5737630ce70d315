//! Lower one tax, and set the taxes of that vertex's successors to any values up to a cap.

use referee::literal::rules::Game;
use referee::prelude::*;

pub struct Taxes {
    pub successors: Vec<Vec<usize>>,
    pub cap: u64,
}

impl Game for Taxes {
    type Position = Vec<u64>;
    /// The taxes after the move.
    type Move = Vec<u64>;

    fn moves(&self, taxes: &Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        (0..taxes.len()).flat_map(move |chosen| {
            let choices = move |(vertex, &tax): (usize, &u64)| match vertex {
                _ if vertex == chosen => 0..tax,
                _ if self.successors[chosen].contains(&vertex) => 0..self.cap + 1,
                _ => tax..tax + 1,
            };
            taxes.iter().enumerate().map(choices).multi_cartesian_product()
        })
    }

    fn after(&self, _: &Vec<u64>, taxes: &Vec<u64>) -> Vec<u64> {
        taxes.clone()
    }
}
