use referee::literal::rules::{Fibonacci, FibonacciPile, Game};

/// Fibonacci Nim, where whoever takes the last stone loses.
pub struct MisereFibonacci;

impl Game for MisereFibonacci {
    type Position = FibonacciPile;
    type Move = u64;

    const MISERE: bool = true;

    fn moves(&self, pile: &FibonacciPile) -> impl Iterator<Item = u64> {
        Fibonacci.moves(pile)
    }

    fn after(&self, pile: &FibonacciPile, taken: &u64) -> FibonacciPile {
        Fibonacci.after(pile, taken)
    }
}
