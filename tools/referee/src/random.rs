//! Random choices that are the same on every platform: all sampling is done in 64 bits.

use std::ops::RangeInclusive;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// A seeded source of random choices.
pub struct Random {
    generator: ChaCha8Rng,
}

impl Random {
    /// One seed has many streams, which are independent of each other.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self { generator }
    }

    /// A random number. Each one in the range is equally likely.
    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        let choices = u128::from(range.end() - range.start()) + 1;
        // The 64 random bits are read as a fraction between 0 and 1.
        let fraction = u128::from(self.generator.next_u64());
        range.start() + ((fraction * choices) >> 64) as u64
    }

    /// The same, where the range may hold negative numbers.
    pub fn signed(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (least, most) = range.into_inner();
        least.wrapping_add_unsigned(self.number(0..=most.abs_diff(least)))
    }

    pub fn numbers(&mut self, count: u64, range: RangeInclusive<u64>) -> Vec<u64> {
        (0..count).map(|_| self.number(range.clone())).collect()
    }

    /// A random number. Each order of magnitude is equally likely.
    pub fn spread(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (least, most) = range.into_inner();
        let halvings = self.number(0..=(most - least).max(1).ilog2().into());
        self.number(least..=least + ((most - least) >> halvings))
    }

    /// True with a probability of 1 / `chances`.
    pub fn one_in(&mut self, chances: u64) -> bool {
        self.number(1..=chances) == 1
    }

    /// A random index into a list, which must not be empty.
    pub fn index(&mut self, length: usize) -> usize {
        self.number(0..=length as u64 - 1) as usize
    }

    /// The numbers from 1 to `count`, in a random order.
    pub fn permutation(&mut self, count: u64) -> Vec<u64> {
        self.shuffled((1..=count).collect())
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
        items
    }
}
