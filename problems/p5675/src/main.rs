//! Luogu P5675, Nim with a forced first pile. The first player loses exactly when the xor of the
//! other chosen piles is at least the marked pile. A linear basis counts those subsets in
//! O(n log n · bits). The classic table method is in `examples/classic.rs`.

use common::io::{MAX_VALUE, number, print_numbers, single_case};
use proconio::input;

const MAX_PILES: usize = 100_000;
const MODULUS: u64 = 1_000_000_007;

/// A linear (xor) basis of some piles. Entry b is 0, or a number whose highest set bit is b.
#[derive(Clone)]
struct Basis([u64; 64]);

impl Basis {
    fn with(&self, piles: &[u64]) -> Self {
        let mut basis = self.0;
        for &pile in piles {
            let mut rest = pile;
            while let Some(top) = rest.checked_ilog2() {
                let entry = &mut basis[top as usize];
                if *entry == 0 {
                    *entry = rest;
                }
                rest ^= *entry;
            }
        }
        Self(basis)
    }

    fn rank(&self) -> usize {
        self.0.iter().filter(|&&entry| entry != 0).count()
    }

    /// Counts how many of the 2^rank xors are at least `bound`. It goes from the highest bit to the
    /// lowest, and keeps `xor` equal to `bound` on all the bits that it has passed.
    fn count_at_least(&self, bound: u64) -> u64 {
        let (mut count, mut xor, mut choices) = (0, 0, 1 << self.rank());
        for (bit, &entry) in self.0.iter().enumerate().rev() {
            let (has, wanted) = (xor >> bit & 1, bound >> bit & 1);
            if entry != 0 {
                choices /= 2;
                count += (1 - wanted) * choices;
                xor ^= (has ^ wanted) * entry;
            } else if has != wanted {
                return count + has * choices;
            }
        }
        count + 1
    }
}

/// Calls `visit` with each pile and a basis of `outside` and all the other piles. Divide and
/// conquer lets the calls share most of the insertions.
fn leave_each_out(piles: &[u64], outside: &Basis, visit: &mut impl FnMut(u64, &Basis)) {
    if let [pile] = *piles {
        return visit(pile, outside);
    }
    let (left, right) = piles.split_at(piles.len() / 2);
    leave_each_out(left, &outside.with(right), visit);
    leave_each_out(right, &outside.with(left), visit);
}

fn losing_choices(piles: &[u64]) -> u64 {
    let doubling = std::iter::successors(Some(1), |power| Some(power * 2 % MODULUS));
    let powers_of_two: Vec<u64> = doubling.take(piles.len()).collect();
    let mut total = 0;
    leave_each_out(piles, &Basis([0; 64]), &mut |marked, others| {
        let subsets_per_xor = powers_of_two[piles.len() - 1 - others.rank()];
        total = (total + others.count_at_least(marked) % MODULUS * subsets_per_xor) % MODULUS;
    });
    total
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        print_numbers([losing_choices(&piles)]);
    });
}
