//! Library Checker, the nim product of 64-bit numbers. We split numbers in half down to 16 bits,
//! and multiply those by adding logarithms. Each table has about 2^16 entries. O(1) per case.

mod reader;
mod writer;

use common::nim_product_by_halves;
use reader::Reader;
use writer::Writer;

/// The number of non-zero 16-bit numbers.
const ORDER: usize = (1 << 16) - 1;
/// Every non-zero 16-bit number is a nim power of this one.
const GENERATOR: u64 = 10279;
/// The logarithm of H = 2^15. We chose the generator that makes it small.
const LOG_H: usize = 3;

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

/// The high half and the low half of a number of 2 · `half` bits.
fn split(number: u64, half: u32) -> (u64, u64) {
    (number >> half, number & ((1 << half) - 1))
}

struct NimProducts {
    /// The powers of the generator, far enough for the sum of two logarithms and twice `LOG_H`.
    powers: Vec<u16>,
    logarithms: Vec<u16>,
}

impl NimProducts {
    fn new() -> Self {
        let times_generator = multiples(GENERATOR);
        let mut powers = vec![1];
        for exponent in 1..2 * (ORDER + LOG_H) {
            powers.push(times_generator[usize::from(powers[exponent - 1])]);
        }
        assert!(!powers[1..ORDER].contains(&1), "the powers of a generator do not repeat early");
        assert_eq!(powers[LOG_H], 1 << 15);

        let mut logarithms = vec![0; ORDER + 1];
        for (exponent, &power) in powers[..ORDER].iter().enumerate() {
            logarithms[usize::from(power)] = exponent as u16;
        }
        Self { powers, logarithms }
    }

    /// x ⊗ y, multiplied by H as many times as `h_factors` says.
    fn of_16_bits(&self, x: u64, y: u64, h_factors: usize) -> u64 {
        if x == 0 || y == 0 {
            return 0;
        }
        let logarithm = |number: u64| usize::from(self.logarithms[number as usize]);
        u64::from(self.powers[logarithm(x) + logarithm(y) + h_factors * LOG_H])
    }

    fn of_32_bits(&self, x: u64, y: u64) -> u64 {
        let (a, b) = split(x, 16);
        let (c, d) = split(y, 16);
        let lows = self.of_16_bits(b, d, 0);
        let high = lows ^ self.of_16_bits(a ^ b, c ^ d, 0);
        let low = lows ^ self.of_16_bits(a, c, 1);
        (high << 16) | low
    }

    /// x ⊗ y ⊗ 2^31. The editorial derives this from the formula of `of_32_bits`.
    fn of_32_bits_and_top_bit(&self, x: u64, y: u64) -> u64 {
        let (a, b) = split(x, 16);
        let (c, d) = split(y, 16);
        let high = self.of_16_bits(a ^ b, c ^ d, 1) ^ self.of_16_bits(a, c, 2);
        let low = self.of_16_bits(a ^ b, c ^ d, 2) ^ self.of_16_bits(b, d, 2);
        (high << 16) | low
    }

    fn of_64_bits(&self, x: u64, y: u64) -> u64 {
        let (a, b) = split(x, 32);
        let (c, d) = split(y, 32);
        let lows = self.of_32_bits(b, d);
        let high = lows ^ self.of_32_bits(a ^ b, c ^ d);
        let low = lows ^ self.of_32_bits_and_top_bit(a, c);
        (high << 32) | low
    }
}

fn main() {
    let products = NimProducts::new();
    let writer = Writer::new();
    let mut reader = Reader::new();
    let mut cases_left = reader.number("the number of cases");
    while cases_left > 0 {
        let pairs = reader.pairs("a factor", cases_left);
        let answers: Vec<u64> = pairs.iter().map(|&(x, y)| products.of_64_bits(x, y)).collect();
        writer.print_lines(&answers);
        cases_left -= pairs.len() as u64;
    }
    reader.finish();
}
