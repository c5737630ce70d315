//! The nim product x ⊗ y, which is a multiplication with xor as its addition.

/// Multiplies numbers of 2 · `half` bits, given a way to `multiply` numbers of `half` bits.
///
/// With F = 2^half, a number is high ⊗ F ⊕ low, and F ⊗ F = F ⊕ F/2.
///
/// ```
/// // Single bits multiply as usual.
/// assert_eq!(common::nim_product_by_halves(2, 2, 1, |x, y| x & y), 3);
/// ```
pub fn nim_product_by_halves(x: u64, y: u64, half: u32, multiply: impl Fn(u64, u64) -> u64) -> u64 {
    let split = |value: u64| (value >> half, value & ((1 << half) - 1));
    let (x_high, x_low) = split(x);
    let (y_high, y_low) = split(y);
    let lows = multiply(x_low, y_low);
    let highs = multiply(x_high, y_high);
    let all_four = multiply(x_high ^ x_low, y_high ^ y_low);
    let high = all_four ^ lows;
    let low = lows ^ multiply(highs, 1 << (half - 1));
    (high << half) | low
}
