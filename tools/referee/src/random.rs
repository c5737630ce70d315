//! Random choices that are the same on every platform: all sampling is done in 64 bits.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        let choices = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * choices) >> 64) as u64
    }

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

    pub fn one_in(&mut self, chances: u64) -> bool {
        self.number(1..=chances) == 1
    }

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

/// How many things a random case has, and how large their values are.
#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// Few and small, so that brute force can solve the case.
    Tiny,
    /// Few and large.
    Wide,
    /// Many and small.
    Long,
    /// Of any order of magnitude.
    Mixed,
    /// Many and large. Sometimes the count is the maximum minus 1, to test the other parity.
    Largest,
    /// The sizes that the benchmark needs.
    Heavy,
}

impl Size {
    /// Chooses a count in the `legal` range. Brute force can handle a count of up to `few`.
    pub fn count(self, random: &mut Random, legal: RangeInclusive<u64>, few: u64) -> u64 {
        match self {
            Self::Tiny | Self::Wide => random.number(*legal.start()..=few),
            Self::Mixed => random.spread(legal),
            Self::Long | Self::Largest => legal.end() - u64::from(random.one_in(4)),
            Self::Heavy => *legal.end(),
        }
    }

    /// The part of the `legal` range to choose values from. Brute force can handle up to `small`.
    pub fn values(
        self,
        random: &mut Random,
        legal: RangeInclusive<u64>,
        small: u64,
    ) -> RangeInclusive<u64> {
        match self {
            Self::Tiny | Self::Long => *legal.start()..=small,
            Self::Mixed => *legal.start()..=random.spread(small..=*legal.end()),
            Self::Wide | Self::Largest | Self::Heavy => legal,
        }
    }

    pub fn value(self, random: &mut Random, legal: RangeInclusive<u64>, small: u64) -> u64 {
        let values = self.values(random, legal, small);
        random.number(values)
    }
}
