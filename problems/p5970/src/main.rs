//! Luogu P5970, Nim after discarding piles: count the ways to discard a multiple of d piles so that
//! the rest xor to 0. The Walsh-Hadamard transform turns that condition into an average of
//! polynomials (x + 1)^(n − c) (x − 1)^c. O(n (d + log A) + A log A) for piles of up to A stones.

use common::io::{number, print_numbers, single_case};
use proconio::input;

const MAX_PILES: usize = 5_000_000;
const MAX_STEP: usize = 100;
const MAX_SIZE: u32 = 10_000_000;
const MODULUS: u64 = 1_000_000_007;
const HALF: u64 = MODULUS.div_ceil(2);

/// Rewrites each pile as its coordinates in a linear basis, and counts the piles with each result.
/// The same subsets have xor 0 as before, but the table needs only 2^rank entries.
fn counts_in_basis(piles: &[u32]) -> Vec<i32> {
    let (mut basis, mut counts) = (Vec::new(), vec![0]);
    for &pile in piles {
        let (mut rest, mut name) = (pile, 0);
        for (index, entry) in basis.iter().enumerate() {
            if rest ^ entry < rest {
                rest ^= entry;
                name |= 1 << index;
            }
        }
        if rest > 0 {
            name |= 1 << basis.len();
            basis.push(rest);
            counts.resize(1 << basis.len(), 0);
        }
        counts[name] += 1;
    }
    counts
}

/// Entry `mask` becomes the sum of all entries, each negated if its index shares an odd number of
/// set bits with `mask`.
fn walsh_hadamard(values: &mut [i32]) {
    for bit in 0..values.len().ilog2() {
        for block in values.chunks_mut(2 << bit) {
            let (without, with) = block.split_at_mut(1 << bit);
            for (low, high) in without.iter_mut().zip(with) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
    }
}

/// Multiplies a polynomial by x + `constant`. Exponents are taken modulo its length.
fn multiply(polynomial: &mut [u64], constant: u64) {
    let mut below = polynomial[polynomial.len() - 1];
    for coefficient in polynomial {
        (*coefficient, below) = ((below + *coefficient * constant) % MODULUS, *coefficient);
    }
}

fn winning_discards(piles: &[u32], step: usize) -> u64 {
    let mut sign_sums = counts_in_basis(piles);
    walsh_hadamard(&mut sign_sums);
    let rank = sign_sums.len().ilog2();

    // Entry c counts the masks that give the sign −1 to exactly c piles.
    let mut masks = vec![0_u32; piles.len() + 1];
    for sum in sign_sums {
        masks[(piles.len() as i32 - sum) as usize / 2] += 1;
    }

    // Horner's rule for the sum of masks[c] (x + 1)^(n − c) (x − 1)^c.
    let (mut total, mut power) = (vec![0; step], vec![0; step]);
    power[0] = 1;
    for count in masks {
        multiply(&mut total, 1);
        for (sum, term) in total.iter_mut().zip(&power) {
            *sum = (*sum + u64::from(count) * term) % MODULUS;
        }
        multiply(&mut power, MODULUS - 1);
    }

    let average = (0..rank).fold(total[0], |sum, _| sum * HALF % MODULUS);
    let discarding_all = u64::from(piles.len().is_multiple_of(step));
    (average + MODULUS - discarding_all) % MODULUS
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            step: with number("the step d", 1..=MAX_STEP),
            piles: with number("a pile size", 1..=MAX_SIZE).times(count),
        }
        print_numbers([winning_discards(&piles, step)]);
    });
}
