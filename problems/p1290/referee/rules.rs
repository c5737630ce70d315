//! The game as the statement gives it.

use referee::literal::rules::Game;

pub struct Euclid;

impl Game for Euclid {
    /// The two numbers. Whoever makes a 0 leaves the opponent without a move.
    type Position = (u64, u64);
    /// How many times the smaller number is subtracted.
    type Move = u64;

    fn moves(&self, &(m, n): &(u64, u64)) -> impl Iterator<Item = u64> {
        let most = m.max(n).checked_div(m.min(n)).unwrap_or(0);
        (1..=most).rev()
    }

    fn after(&self, &(m, n): &(u64, u64), &times: &u64) -> (u64, u64) {
        (m.max(n) - times * m.min(n), m.min(n))
    }
}
