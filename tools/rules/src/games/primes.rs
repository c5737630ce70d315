use crate::game::Game;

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
