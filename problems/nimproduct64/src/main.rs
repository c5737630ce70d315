//! Library Checker, the nim product of 64-bit numbers. We split numbers in half down to 16 bits,
//! and multiply those by adding logarithms. Each table has about 2^16 entries. O(1) per case.

use common::io::{counted_cases, number, print_numbers};
use common::nim_product_by_halves;
use proconio::input;

/// The number of non-zero 16-bit numbers.
const ORDER: usize = (1 << 16) - 1;
/// Every non-zero 16-bit number is a nim power of this one.
const GENERATOR: u64 = 258;

/// The nim product of two numbers of `bits` bits, where `bits` is a power of two.
fn slow_product(x: u64, y: u64, bits: u32) -> u64 {
    match bits {
        1 => x & y,
        _ => nim_product_by_halves(x, y, bits / 2, |x, y| slow_product(x, y, bits / 2)),
    }
}

/// Entry x is x ⊗ `factor`. By the distributive law, each bit of x adds its own product.
fn multiples(factor: u64) -> Vec<u16> {
    let mut multiples = vec![0];
    for bit in 0..16 {
        let product = slow_product(1 << bit, factor, 16) as u16;
        for lower_bits in 0..1 << bit {
            multiples.push(multiples[lower_bits] ^ product);
        }
    }
    multiples
}

struct NimProducts {
    /// The powers of the generator, stored twice, so that a sum of two logarithms is a valid index.
    powers: Vec<u16>,
    logarithms: Vec<u16>,
}

impl NimProducts {
    fn new() -> Self {
        let times_generator = multiples(GENERATOR);
        let (mut powers, mut logarithms) = (vec![1], vec![0; ORDER + 1]);
        for exponent in 1..ORDER {
            let power = times_generator[usize::from(powers[exponent - 1])];
            assert!(power != 1, "the powers of a generator do not repeat early");
            powers.push(power);
            logarithms[usize::from(power)] = exponent as u16;
        }
        Self { powers: powers.repeat(2), logarithms }
    }

    fn of_16_bits(&self, x: u64, y: u64) -> u64 {
        if x == 0 || y == 0 {
            return 0;
        }
        let logarithm = |number: u64| usize::from(self.logarithms[number as usize]);
        self.powers[logarithm(x) + logarithm(y)].into()
    }

    fn of(&self, x: u64, y: u64) -> u64 {
        let of_32_bits = |x, y| nim_product_by_halves(x, y, 16, |x, y| self.of_16_bits(x, y));
        nim_product_by_halves(x, y, 32, of_32_bits)
    }
}

fn main() {
    let products = NimProducts::new();
    counted_cases(|source| {
        let factor = number("a factor", 0..=u64::MAX);
        input! { from source, x: with factor, y: with factor }
        print_numbers([products.of(x, y)]);
    });
}
