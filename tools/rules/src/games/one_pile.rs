//! Games of one pile, in which a move is the number of stones to take.

use super::Game;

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

/// Take 1 or a prime from the one pile (p4860), or with `powers` any power of a prime (p4018).
#[derive(Clone, Copy)]
pub struct Primes {
    pub powers: bool,
}

impl Primes {
    /// By trial, in O(√taken).
    fn allows(&self, taken: u64) -> bool {
        match (2..=taken.isqrt()).find(|&divisor| taken.is_multiple_of(divisor)) {
            Some(prime) => self.powers && prime.pow(taken.ilog(prime)) == taken,
            None => true,
        }
    }
}

impl Game for Primes {
    type Position = u64;
    type Move = u64;

    fn moves(&self, &stones: &u64) -> impl Iterator<Item = u64> {
        (1..=stones).filter(|&taken| self.allows(taken))
    }

    fn after(&self, stones: &u64, taken: &u64) -> u64 {
        stones - taken
    }
}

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
