//! HDU 3404, turning corners. Each light is an independent game, and its SG value is the nim
//! product x ⊗ y. A product of 16-bit numbers takes four look-ups in a table that is built once.

use common::io::{MAX_VALUE, counted_cases, number, print_line, reject};
use common::{Grundy, nim_product_by_halves, nim_sum};
use proconio::input;

const MAX_LIGHTS: usize = 10_000_000;

/// The nim products of all pairs of bytes.
struct NimProducts(Box<[[u8; 256]; 256]>);

impl NimProducts {
    fn new() -> Self {
        let mut table = Self(Box::new([[0; 256]; 256]));
        table.0[1][1] = 1;
        for half in [1, 2, 4] {
            let size = 1 << (2 * half);
            for (x, y) in (0..size).flat_map(|x| (0..size).map(move |y| (x, y))) {
                let product = nim_product_by_halves(x, y, half, |x, y| table.of_bytes(x, y));
                table.0[x as usize][y as usize] = product as u8;
            }
        }
        table
    }

    fn of_bytes(&self, x: u64, y: u64) -> Grundy {
        self.0[x as usize][y as usize].into()
    }

    fn of(&self, x: u64, y: u64) -> Grundy {
        match x | y {
            0..0x1_0000 => nim_product_by_halves(x, y, 8, |x, y| self.of_bytes(x, y)),
            0x1_0000..0x1_0000_0000 => nim_product_by_halves(x, y, 16, |x, y| self.of(x, y)),
            _ => nim_product_by_halves(x, y, 32, |x, y| self.of(x, y)),
        }
    }
}

fn main() {
    let products = NimProducts::new();
    counted_cases(|source| {
        input! {
            from source,
            count: with number("the number of lights", 0..=MAX_LIGHTS),
            mut lights: with number("a coordinate", 1..=MAX_VALUE).pairs(count),
        }
        lights.sort_unstable();
        if let Some(&[(x, y), _]) = lights.windows(2).find(|pair| pair[0] == pair[1]) {
            reject("different lights", format!("{x} {y} twice"));
        }
        let grundy = nim_sum(lights.into_iter().map(|(x, y)| products.of(x, y)));
        print_line(if grundy == 0 { "Don't waste your time." } else { "Have a try, lxhgww." });
    });
}
