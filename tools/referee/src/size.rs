//! The sizes in which random cases are asked for.

use std::ops::RangeInclusive;

use crate::random::Random;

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

    /// Chooses one value, from the range that [`Self::values`] gives.
    pub fn value(self, random: &mut Random, legal: RangeInclusive<u64>, small: u64) -> u64 {
        let values = self.values(random, legal, small);
        random.number(values)
    }
}
