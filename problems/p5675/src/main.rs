//! Luogu P5675, Nim with a forced first pile. The first player loses exactly when the xor of the
//! other chosen piles is at least the marked pile. A linear basis counts those subsets in
//! O(n log n · bits). The classic table method is in `examples/classic.rs`.

use common::io::{MAX_VALUE, number, print_line, single_case};
use proconio::input;

const MAX_PILES: usize = 100_000;
const MODULUS: u64 = 1_000_000_007;
/// Every pile is below 2^60.
const BITS: usize = 60;

/// A linear basis of some piles. Their span is the set of the xors of their subsets.
#[derive(Clone)]
struct Basis {
    /// Entry b is 0, or a number whose highest set bit is b.
    entries: [u64; BITS],
    /// Every value in the span is the xor of this many subsets.
    subsets_per_xor: u64,
}

impl Basis {
    const EMPTY: Self = Self { entries: [0; BITS], subsets_per_xor: 1 };

    fn insert(&mut self, mut pile: u64) {
        while pile != 0 {
            let top = pile.ilog2() as usize;
            if self.entries[top] == 0 {
                self.entries[top] = pile;
                return;
            }
            pile ^= self.entries[top];
        }
        // The pile was in the span already, so each xor can be made with it or without it.
        self.subsets_per_xor = self.subsets_per_xor * 2 % MODULUS;
    }

    /// A copy of this basis, with `piles` inserted.
    fn with(&self, piles: &[u64]) -> Self {
        let mut basis = self.clone();
        for &pile in piles {
            basis.insert(pile);
        }
        basis
    }

    /// Counts the values in the span that are at least `bound`. It goes from the highest bit to the
    /// lowest, and keeps `xor` equal to `bound` on all the bits that it has passed.
    fn count_at_least(&self, bound: u64) -> u64 {
        let rank = self.entries.iter().filter(|&&entry| entry != 0).count();
        let mut ways_to_finish = 1 << rank;
        let mut xor = 0;
        let mut above = 0;
        for (bit, &entry) in self.entries.iter().enumerate().rev() {
            let current = (xor >> bit) & 1;
            let wanted = (bound >> bit) & 1;
            if entry != 0 {
                // We can choose this bit. A 1 where the bound has 0 puts the value above it.
                ways_to_finish /= 2;
                if wanted == 0 {
                    above += ways_to_finish;
                }
                if current != wanted {
                    xor ^= entry;
                }
            } else if current > wanted {
                return above + ways_to_finish;
            } else if current < wanted {
                return above;
            }
        }
        // The bound itself is in the span.
        above + 1
    }
}

/// Counts the lost games whose marked pile is one of `piles`, given a basis of the piles `outside`
/// them. Halving leaves each pile out in turn, and shares most of the insertions.
fn losing_choices(piles: &[u64], outside: &Basis) -> u64 {
    if let [marked] = *piles {
        return outside.count_at_least(marked) % MODULUS * outside.subsets_per_xor % MODULUS;
    }
    let (left, right) = piles.split_at(piles.len() / 2);
    let marked_in_left = losing_choices(left, &outside.with(right));
    let marked_in_right = losing_choices(right, &outside.with(left));
    (marked_in_left + marked_in_right) % MODULUS
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            n: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 0..=MAX_VALUE).times(n),
        }
        print_line(losing_choices(&piles, &Basis::EMPTY));
    });
}
