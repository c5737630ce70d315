//! Bean splitting: replace one bean by two beans in later piles.

use crate::{Grundy, grundy_table, nim_sum};

/// Piles `[i, j, k]` with `i < j <= k`: a bean leaves pile `i`, and piles `j` and `k` each gain one.
pub type BeanMove = [usize; 3];

/// Each bean is an independent game. Its SG value depends on its distance from the last pile.
///
/// ```
/// let game = common::BeanSplitting::new(4);
/// assert_eq!(game.grundy(&[1, 0, 1, 5000]), 5);
/// assert_eq!(game.winning_moves(&[1, 0, 1, 5000]).collect::<Vec<_>>(), [[0, 2, 3]]);
/// ```
#[derive(Default)]
pub struct BeanSplitting {
    value_at: Vec<Grundy>,
    /// The inverse of `value_at`. It exists because all the values are different.
    distance_worth: Vec<usize>,
}

impl BeanSplitting {
    /// Builds the table for rows of up to `piles` piles, in O(piles³). A longer row causes a panic.
    pub fn new(piles: usize) -> Self {
        let value_at = grundy_table(piles, |distance, earlier| {
            let splits = (0..distance).flat_map(|far| (0..=far).map(move |near| (far, near)));
            splits.map(|(far, near)| earlier[far] ^ earlier[near]).collect()
        });
        // Every xor of values has an entry. If no bean has that value, the entry is `usize::MAX`.
        let largest = value_at.last().map_or(0, |&value| value as usize);
        let mut distance_worth = vec![usize::MAX; (largest + 1).next_power_of_two()];
        for (distance, &value) in value_at.iter().enumerate() {
            distance_worth[value as usize] = distance;
        }
        Self { value_at, distance_worth }
    }

    /// Builds a larger table if the current one is too small for a row of `piles` piles.
    pub fn reserve(&mut self, piles: usize) {
        if piles > self.value_at.len() {
            *self = Self::new(piles.next_power_of_two());
        }
    }

    /// The SG value of a row, in O(n). Two beans in the same pile cancel each other.
    pub fn grundy(&self, piles: &[u64]) -> Grundy {
        let by_distance = piles.iter().rev().zip(&self.value_at[..piles.len()]);
        nim_sum(by_distance.map(|(beans, value)| beans % 2 * value))
    }

    /// Every winning move in lexicographic order. It is O(n²), as two piles determine the third.
    pub fn winning_moves<'a>(&'a self, piles: &'a [u64]) -> impl Iterator<Item = BeanMove> + 'a {
        let total = self.grundy(piles);
        let last = piles.len().saturating_sub(1);
        let sources = (0..last).filter(move |&pile| total != 0 && piles[pile] > 0);
        sources.flat_map(move |source| {
            let without_bean = total ^ self.value_at[last - source];
            (0..last - source).rev().filter_map(move |far| {
                let near = self.distance_worth[(without_bean ^ self.value_at[far]) as usize];
                (near <= far).then(|| [source, last - far, last - near])
            })
        })
    }
}
