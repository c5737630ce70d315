//! Prime factors of numbers up to 2^64.

use itertools::Itertools;
use machine_factor::{Factorization, factorize};

/// With repeats, from the smallest.
pub fn prime_factors(number: u64) -> Vec<u64> {
    if number < 2 {
        return Vec::new();
    }
    let Factorization { factors, powers, len } = factorize(number);
    let repeated = |index: usize| vec![factors[index]; powers[index].into()];
    (0..len).flat_map(repeated).sorted().collect()
}
