//! HDU 3404, turning corners. Each light is an independent game, and its SG value is the nim
//! product x ⊗ y. A product of 16-bit numbers takes four look-ups in a table that is built once.

use common::io::{counted_cases, number, print_line, reject};
use common::{Grundy, nim_product_by_halves, nim_sum};
use proconio::input;

struct NimProducts {
    /// The nim products of all pairs of bytes.
    table: Vec<[u8; 256]>,
}

impl NimProducts {
    fn new() -> Self {
        let mut products = Self { table: vec![[0; 256]; 256] };
        products.table[1][1] = 1;
        // Each round doubles the number of bits that the table covers.
        for half in [1, 2, 4] {
            let size = 1 << (2 * half);
            for x in 0..size {
                for y in 0..size {
                    let product = nim_product_by_halves(x, y, half, |x, y| products.of_bytes(x, y));
                    products.table[x as usize][y as usize] = product as u8;
                }
            }
        }
        products
    }

    fn of_bytes(&self, x: u64, y: u64) -> Grundy {
        Grundy::from(self.table[x as usize][y as usize])
    }

    fn of(&self, x: u64, y: u64) -> Grundy {
        let larger = x.max(y);
        if larger < 1 << 16 {
            return nim_product_by_halves(x, y, 8, |x, y| self.of_bytes(x, y));
        }
        let half = if larger < 1 << 32 { 16 } else { 32 };
        nim_product_by_halves(x, y, half, |x, y| self.of(x, y))
    }
}

fn main() {
    let products = NimProducts::new();
    counted_cases(|source| {
        input! {
            from source,
            n: with number("the number of lights", 0..=1_000_000),
            mut lights: [(u64, u64); n],
        }
        // A light that is listed twice would cancel itself.
        lights.sort_unstable();
        if let Some(pair) = lights.windows(2).find(|pair| pair[0] == pair[1]) {
            let (x, y) = pair[0];
            reject("different lights", format!("{x} {y} twice"));
        }
        let sum = nim_sum(lights.iter().map(|&(x, y)| products.of(x, y)));
        print_line(if sum == 0 { "Don't waste your time." } else { "Have a try, lxhgww." });
    });
}
