//! Nim products, and the winning moves of turning corners.

use common::nim_product_by_halves;
use rules::Cell;

/// The theorem names no move, so this many rows or columns are tried for the opposite corner.
pub const MOST_TRIES: u64 = 1 << 16;

/// Half the width of the smallest field of nimbers that holds `number`, which is at least 2.
fn half_width(number: u64) -> u32 {
    1 << number.ilog2().ilog2()
}

/// The nim product, by halves.
pub fn nim_product(x: u64, y: u64) -> u64 {
    if x.min(y) < 2 {
        return x * y;
    }
    nim_product_by_halves(x, y, half_width(x | y), nim_product)
}

/// A number times its conjugate lies in the field of half the width.
fn inverse(number: u64) -> u64 {
    if number < 2 {
        return number;
    }
    let conjugate = number ^ (number >> half_width(number));
    nim_product(conjugate, inverse(nim_product(number, conjugate)))
}

/// The corner a,b of a move that changes the value of the light x,y by `change`. That change is
/// the nim product of x ^ a and y ^ b, where 0 stands for the light's own row or column.
pub fn opposite_corner((x, y): Cell, change: u64) -> Option<Cell> {
    if x > y {
        return opposite_corner((y, x), change).map(|(b, a)| (a, b));
    }
    let mut corners = (0..x.min(MOST_TRIES)).map(|a| (a, y ^ nim_product(change, inverse(x ^ a))));
    let (a, b) = corners.find(|&(_, b)| b < y)?;
    Some((if a == 0 { x } else { a }, if b == 0 { y } else { b }))
}
