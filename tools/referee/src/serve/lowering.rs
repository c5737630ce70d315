//! Ways to make the numbers of an input smaller.

use std::iter::successors;

use itertools::Itertools;

use crate::shrink::{Numbers, by_turns, some_indices};

/// One way to lower the magnitudes of some numbers.
#[derive(Clone, Copy)]
pub enum Lowering {
    /// Lowers every number above the limit to it.
    Cap { limit: u64 },
    /// Numbers the different positive values 1, 2, 3 and so on, which keeps their order.
    Rank,
    /// Halves every number, rounding up.
    Halve,
    /// Subtracts from every positive number, which keeps their differences.
    Subtract { amount: u64 },
    /// Changes every number that has one value.
    Replace { old: u64, new: u64 },
    /// Changes one number.
    Set { index: usize, new: u64 },
}

impl Lowering {
    /// The ways that are worth trying. Those that change all the numbers come first.
    pub fn all(numbers: Numbers) -> Vec<Self> {
        let least = ranked_values(&numbers).get(1).copied().unwrap_or(0);
        let subtract = |lower| Self::Subtract { amount: least - lower };
        let mut lists = vec![lower_values(least).into_iter().map(subtract).collect()];
        for index in some_indices(numbers.len()) {
            let old = numbers[index].magnitude();
            let changes = |new| [Self::Replace { old, new }, Self::Set { index, new }];
            lists.push(lower_values(old).into_iter().flat_map(changes).collect());
        }
        let mut all = vec![Self::Cap { limit: 1 }, Self::Cap { limit: 2 }, Self::Rank, Self::Halve];
        all.extend(by_turns(lists));
        all
    }

    pub fn apply(self, numbers: Numbers) {
        let ranked = if let Self::Rank = self { ranked_values(&numbers) } else { Vec::new() };
        for (place, number) in numbers.into_iter().enumerate() {
            let value = number.magnitude();
            number.set_magnitude(match self {
                Self::Cap { limit } => value.min(limit),
                Self::Rank => ranked.partition_point(|&other| other < value) as u64,
                Self::Halve => value.div_ceil(2),
                Self::Subtract { amount } => value.saturating_sub(amount),
                Self::Replace { old, new } if value == old => new,
                Self::Set { index, new } if place == index => new,
                Self::Replace { .. } | Self::Set { .. } => value,
            });
        }
    }
}

/// Zero and the different magnitudes, in increasing order.
fn ranked_values(numbers: &Numbers) -> Vec<u64> {
    let values = numbers.iter().map(|number| number.magnitude());
    values.chain([0]).sorted_unstable().dedup().collect()
}

/// Values to try instead of `number`, from the smallest.
fn lower_values(number: u64) -> Vec<u64> {
    let top_bit = 1 << number.max(1).ilog2();
    let mut values = vec![0, 1, 2, number & !top_bit, top_bit, number.saturating_sub(2)];
    let steps = successors(Some(number / 2), |step| Some(step / 2));
    values.extend(steps.take_while(|&step| step > 0).map(|step| number - step));
    values.retain(|&value| value < number);
    values.sort_unstable();
    values.dedup();
    values
}
