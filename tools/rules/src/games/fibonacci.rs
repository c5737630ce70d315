use crate::game::Game;

/// The opening move takes anything but the whole pile. Each later one takes from 1 to twice what
/// the move before it took (hdu2516).
#[derive(Clone, Copy)]
pub struct Fibonacci;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct FibonacciPile {
    pub stones: u64,
    pub max_take: u64,
}

impl Fibonacci {
    pub fn start(stones: u64) -> FibonacciPile {
        FibonacciPile { stones, max_take: stones.saturating_sub(1) }
    }
}

impl Game for Fibonacci {
    type Position = FibonacciPile;
    type Move = u64;

    fn moves(&self, pile: &FibonacciPile) -> impl Iterator<Item = u64> {
        1..=pile.max_take.min(pile.stones)
    }

    fn after(&self, pile: &FibonacciPile, &taken: &u64) -> FibonacciPile {
        let stones = pile.stones - taken;
        FibonacciPile { stones, max_take: stones.min(2 * taken) }
    }
}
