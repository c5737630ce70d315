//! Nim multiplication of positive 16-bit numbers, by a table of logarithms.

use std::iter::successors;
use std::sync::LazyLock;

use referee::shapes::piles::nim_sum;

const ORDER: usize = (1 << 16) - 1;
/// Its powers are all the positive 16-bit numbers.
const GENERATOR: u64 = 258;

/// The generator's powers, and each number's place among them.
static TABLES: LazyLock<(Vec<u64>, Vec<usize>)> = LazyLock::new(|| {
    let times_bit: [u64; 16] = std::array::from_fn(|bit| slow_product(GENERATOR, 1 << bit, 8));
    let next = |power: &u64| Some(nim_sum((0..16).map(|bit| (power >> bit & 1) * times_bit[bit])));
    let powers: Vec<u64> = successors(Some(1), next).take(ORDER).collect();
    let mut logarithms = vec![0; ORDER + 1];
    powers.iter().enumerate().for_each(|(place, &power)| logarithms[power as usize] = place);
    (powers, logarithms)
});

/// For numbers of 2 · `half` bits. With F = 2^half, F ⊗ F = F ⊕ F/2.
fn slow_product(x: u64, y: u64, half: u32) -> u64 {
    if half == 0 {
        return x & y;
    }
    let times = |x, y| slow_product(x, y, half / 2);
    let [(x_high, x_low), (y_high, y_low)] = [x, y].map(|z| (z >> half, z % (1 << half)));
    let highs = times(x_high, y_high);
    let upper = highs ^ times(x_high, y_low) ^ times(x_low, y_high);
    upper << half | (times(x_low, y_low) ^ times(highs, 1 << (half - 1)))
}

pub fn product(x: u64, y: u64) -> u64 {
    let (powers, logarithms) = &*TABLES;
    powers[(logarithms[x as usize] + logarithms[y as usize]) % ORDER]
}

pub fn quotient(x: u64, y: u64) -> u64 {
    let (powers, logarithms) = &*TABLES;
    powers[(logarithms[x as usize] + ORDER - logarithms[y as usize]) % ORDER]
}
