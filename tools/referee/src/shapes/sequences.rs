//! Numbers that a wrong rule may treat specially.

use std::iter::successors;

/// The first 60 numbers of a sequence in which each is the sum of the two before it.
pub fn sums(first: u64, second: u64) -> Vec<u64> {
    let pairs = successors(Some((first, second)), |&(one, next)| Some((next, one + next)));
    pairs.map(|(number, _)| number).take(60).collect()
}

/// The powers of the numbers up to 100, as far as `top`.
pub fn powers(top: u64) -> Vec<u64> {
    (2..=100).flat_map(|base| (1..=top.ilog(base)).map(move |power| base.pow(power))).collect()
}
