//! The classic method: a table of how many subsets have each xor.

use crate::MODULUS;

/// Every xor of piles within the judge's bounds is below this.
const XORS: usize = 256;

/// The same count as `losing_choices`, for piles below 256, in O(n² · 256).
fn losing_choices_by_table(piles: &[u64]) -> u64 {
    let mut total = 0;
    for (index, &marked) in piles.iter().enumerate() {
        let mut subsets = [0; XORS];
        subsets[0] = 1;
        for &pile in piles[..index].iter().chain(&piles[index + 1..]) {
            // A subset either leaves this pile out or takes it.
            subsets =
                std::array::from_fn(|xor| (subsets[xor] + subsets[xor ^ pile as usize]) % MODULUS);
        }
        total += subsets[marked as usize..].iter().sum::<u64>();
    }
    total % MODULUS
}

#[test]
fn the_table_agrees_with_the_basis() {
    use itertools::Itertools;

    let short = (1..=4).flat_map(|length| (1..=9).combinations_with_replacement(length));
    let long = (1..=12).map(|step| (1..=40).map(|pile| pile * step % 200 + 1).collect());
    for piles in short.chain(long) {
        assert_eq!(losing_choices_by_table(&piles), crate::losing_choices(&piles), "{piles:?}");
    }
}
