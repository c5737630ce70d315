use crate::game::Game;

/// Take any positive number from one of two piles, or the same number from both (p2252).
#[derive(Clone, Copy)]
pub struct Wythoff;

impl Game for Wythoff {
    type Position = (u64, u64);
    /// How many leave each pile.
    type Move = (u64, u64);

    fn moves(&self, &(first, second): &(u64, u64)) -> impl Iterator<Item = (u64, u64)> {
        let from_first = (1..=first).map(|taken| (taken, 0));
        let from_second = (1..=second).map(|taken| (0, taken));
        let from_both = (1..=first.min(second)).map(|taken| (taken, taken));
        from_first.chain(from_second).chain(from_both)
    }

    fn after(&self, &(first, second): &(u64, u64), taken: &(u64, u64)) -> (u64, u64) {
        let (from_first, from_second) = taken;
        (first - from_first, second - from_second)
    }

    fn canonical(&self, (first, second): (u64, u64)) -> (u64, u64) {
        (first.min(second), first.max(second))
    }
}
