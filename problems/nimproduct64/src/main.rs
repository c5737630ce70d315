//! Library Checker, the nim product of 64-bit numbers: multiply by halves down to 16 bits, and
//! there add logarithms. The tables have about 2^16 entries each, and a case takes O(1).

use common::io::{counted_cases, number, print_numbers};
use common::nim_product_by_halves;
use proconio::input;

/// How many positive numbers have 16 bits.
const ORDER: usize = (1 << 16) - 1;
/// Its nim powers are all of those numbers.
const GENERATOR: u64 = 258;

/// For numbers of `bits` bits, which is a power of two.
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
    /// The powers of the generator, twice over, so that a sum of two logarithms is an index.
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
