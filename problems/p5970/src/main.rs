//! Luogu P5970, Nim after discarding piles: count the ways to discard a multiple of d piles so that
//! the rest xor to 0. The Walsh-Hadamard transform turns that condition into an average of
//! polynomials (x + 1)^(n − c) (x − 1)^c. O(n d + A log A) for piles of up to A stones.

use common::io::{number, print_line, single_case};
use proconio::input;

const MAX_PILES: usize = 1_000_000;
const MAX_STEP: usize = 100;
const MAX_SIZE: usize = 1_000_000;
const MODULUS: u64 = 1_000_000_007;
/// The modular inverse of 2.
const HALF: u64 = MODULUS.div_ceil(2);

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

/// Entry c counts the masks of `bits` bits that give the sign −1 to exactly c piles.
fn masks_by_negative_piles(piles: &[usize], bits: u32) -> Vec<u64> {
    let mut sign_sums = vec![0; 1 << bits];
    for &pile in piles {
        sign_sums[pile] += 1;
    }
    walsh_hadamard(&mut sign_sums);
    let mut masks = vec![0; piles.len() + 1];
    for sum in sign_sums {
        // With c negative signs among n, the sum is n − 2c.
        let negative = (piles.len() as i32 - sum) / 2;
        masks[negative as usize] += 1;
    }
    masks
}

/// Multiplies a polynomial by x + `constant`. Exponents are taken modulo its length.
fn multiply(polynomial: &mut [u64], constant: u64) {
    let mut below = polynomial[polynomial.len() - 1];
    for coefficient in polynomial {
        let old = *coefficient;
        *coefficient = (below + old * constant) % MODULUS;
        below = old;
    }
}

fn winning_discards(piles: &[usize], step: usize) -> u64 {
    let largest = piles.iter().max().expect("there is a pile");
    let bits = largest.ilog2() + 1;

    // Horner's rule for the sum of masks[c] (x + 1)^(n − c) (x − 1)^c.
    let mut total = vec![0; step];
    let mut power = vec![0; step];
    power[0] = 1;
    for masks in masks_by_negative_piles(piles, bits) {
        multiply(&mut total, 1);
        for (sum, term) in total.iter_mut().zip(&power) {
            *sum = (*sum + masks * term) % MODULUS;
        }
        multiply(&mut power, MODULUS - 1);
    }

    // The average over all the 2^bits masks.
    let mut ways = total[0];
    for _ in 0..bits {
        ways = ways * HALF % MODULUS;
    }
    // Discarding every pile also leaves the xor 0, but is not allowed.
    if piles.len().is_multiple_of(step) { (ways + MODULUS - 1) % MODULUS } else { ways }
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            step: with number("the step d", 1..=MAX_STEP),
            piles: with number("a pile size", 1..=MAX_SIZE).times(count),
        }
        print_line(winning_discards(&piles, step));
    });
}
