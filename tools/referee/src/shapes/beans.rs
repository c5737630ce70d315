//! Splitting beans, which two problems ask about.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use itertools::{Itertools, iproduct};

use super::piles::{self, nim_sum, runs};
use crate::random::Random;
use crate::referee::Attacks;
use crate::size::Size;

/// The value of a bean, by its distance from the last pile.
static VALUES: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut values = Vec::new();
    while values.len() < 23 {
        let options = iproduct!(&values, &values).map(|(j, k)| j ^ k).collect_vec();
        values.extend((0..).find(|value| !options.contains(value)));
    }
    values
});

/// Whether every game is short. A bean can give twice as many moves as a bean in the next pile.
pub fn is_small(piles: &[u64]) -> bool {
    piles.iter().dropping_back(1).fold(0, |weight, beans| 2 * weight + beans) <= 45
}

/// Every winning move, in order, found by trying each triple of piles.
pub fn winning_moves(piles: &[u64]) -> Vec<[usize; 3]> {
    let end = piles.len();
    let value = |pile: usize| VALUES[end - 1 - pile];
    let sum = nim_sum((0..end).map(|pile| piles[pile] % 2 * value(pile)));
    let triples = (0..end)
        .filter(|&i| piles[i] > 0)
        .flat_map(|i| (i + 1..end).flat_map(move |j| (j..end).map(move |k| [i, j, k])));
    triples.filter(|triple| nim_sum(triple.map(value)) == sum).collect()
}

/// Changes the parity of the piles that a winning move would change.
pub fn settle(piles: &[u64]) -> Option<Vec<u64>> {
    let end = piles.len();
    let values = VALUES[..end].iter().rev().collect_vec();
    let sum = nim_sum(piles.iter().zip(&values).map(|(beans, &value)| beans % 2 * value));
    let mut settled = piles.to_vec();
    if sum != 0 {
        let mut pairs = (0..end).flat_map(|i| (i + 1..end).map(move |j| (i, j)));
        let third =
            |i: usize, j: usize| (j..end).find(|&k| values[i] ^ values[j] ^ values[k] == sum);
        for pile in pairs.find_map(|(i, j)| Some([i, j, third(i, j)?]))? {
            settled[pile] = settled[pile].abs_diff(1);
        }
    }
    Some(settled)
}

/// A random row, which [`is_small`] if it is tiny.
pub fn any(random: &mut Random, size: Size, counts: RangeInclusive<u64>, top: u64) -> Vec<u64> {
    let count = size.count(random, counts, 7);
    let sizes = size.values(random, 0..=top, 3);
    let mut piles = random.numbers(count, sizes);
    while size == Size::Tiny && !is_small(&piles) {
        let first = piles.iter().position(|&beans| beans > 0).expect("an empty row is small");
        piles[first] -= 1;
    }
    piles
}

/// Rows at the limits of the statement.
pub fn ends(counts: RangeInclusive<usize>, top: u64) -> Vec<Vec<u64>> {
    let mut cases = piles::ends(*counts.end(), 0..=top);
    cases.retain(|piles| counts.contains(&piles.len()));
    cases.extend([vec![1; *counts.end()], vec![top - 1; *counts.end()]]);
    cases
}

/// Rows of `most` piles, of which only one is odd.
pub fn attacks(most: usize) -> Attacks<Vec<u64>> {
    let one_odd = |others| {
        (0..most).map(|pile| runs(&[(pile, others), (1, 1), (most - 1 - pile, others)])).collect()
    };
    vec![("lone-bean", one_odd(0)), ("move-from-an-even-pile", one_odd(2))]
}
