//! Fibonacci numbers. In Fibonacci Nim, the first player loses exactly on these pile sizes.

/// 0, 1, 1, 2, 3, 5 and so on, up to the largest one that fits in a `u64`.
pub const FIBONACCI: [u64; 94] = {
    let mut numbers = [0; 94];
    numbers[1] = 1;
    let mut index = 2;
    while index < numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
        index += 1;
    }
    numbers
};

/// The largest Fibonacci number that is at most `limit`, by binary search.
///
/// ```
/// assert_eq!(common::fibonacci_floor(13), 13);
/// assert_eq!(common::fibonacci_floor(20), 13);
/// ```
pub fn fibonacci_floor(limit: u64) -> u64 {
    FIBONACCI[FIBONACCI.partition_point(|&number| number <= limit) - 1]
}
