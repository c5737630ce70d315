//! The value of every column, in one table. Fractions this small are exact in floating point.

use std::sync::LazyLock;

use crate::rules::{BLACK, EMPTY, WHITE};

pub const TALLEST: usize = 8;

/// A column is a number in base 3, whose lowest digit is the top cell. Every move lowers it.
pub static VALUES: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let mut values: Vec<f64> = Vec::new();
    for code in 0..3_usize.pow(TALLEST as u32) {
        let (mut low, mut high) = (-99.0_f64, 99.0_f64);
        let cells = column(code, TALLEST);
        for (row, &piece) in cells.iter().enumerate().filter(|&(_, &piece)| piece != EMPTY) {
            let weight = piece as usize * 3_usize.pow(row as u32);
            let is_free = row > 0 && cells[row - 1] == EMPTY;
            let advance = is_free.then(|| (piece, code - weight + weight / 3));
            for (player, after) in
                advance.into_iter().chain([(WHITE + BLACK - piece, code - weight)])
            {
                match player {
                    WHITE => low = low.max(values[after]),
                    _ => high = high.min(values[after]),
                }
            }
        }
        assert!(low < high, "the column {cells:?} is not a number");
        values.push(simplest(low, high));
    }
    values
});

/// Tries each denominator in turn, and takes the numerator that is nearest to 0.
fn simplest(low: f64, high: f64) -> f64 {
    let mut denominator = 1.0;
    loop {
        let (least, most) = ((low * denominator).floor() + 1.0, (high * denominator).ceil() - 1.0);
        if least <= most {
            return 0_f64.clamp(least, most) / denominator;
        }
        denominator *= 2.0;
    }
}

/// The cells of a column, from the top.
pub fn column(code: usize, height: usize) -> Vec<u64> {
    (0..height as u32).map(|row| code as u64 / 3_u64.pow(row) % 3).collect()
}
