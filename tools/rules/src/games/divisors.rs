use std::sync::LazyLock;

use crate::game::Game;

/// Erase a remaining number, and all of its divisors (hdu6312).
#[derive(Clone, Copy)]
pub struct Divisors;

impl Divisors {
    /// The position that holds 1 to `largest`. `None` beyond 63, where the mask ends.
    pub fn start(largest: u64) -> Option<u64> {
        (largest < 64).then(|| (1..=largest).map(|number| 1 << number).sum())
    }
}

impl Game for Divisors {
    /// Bit `n` is set while the number `n` remains.
    type Position = u64;
    type Move = u64;

    fn moves(&self, &remaining: &u64) -> impl Iterator<Item = u64> {
        let without_smallest = |rest: &u64| Some(rest & rest.wrapping_sub(1));
        let rests = std::iter::successors(Some(remaining), without_smallest);
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros().into())
    }

    fn after(&self, remaining: &u64, &number: &u64) -> u64 {
        remaining & !DIVISORS_OF[number as usize]
    }
}

/// The divisors of each number, as a mask.
static DIVISORS_OF: LazyLock<[u64; 64]> = LazyLock::new(|| {
    std::array::from_fn(|n| (1..=n).filter(|&d| n.is_multiple_of(d)).map(|d| 1 << d).sum())
});
