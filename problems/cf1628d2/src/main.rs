//! Codeforces 1628D2, add or subtract: Alice names the number that makes Bob's two choices equal,
//! so each value is the mean of two earlier ones, as in Pascal's triangle. The value is
//! k / 2^(n − 1) times the sum of (2(m − j) − 1) C(n − 1, j) over j < m. O(m + log p) per case.

use common::io::{counted_cases, number, print_line, reject};
use proconio::input;

/// For all the cases together.
const MAX_ROUNDS: u64 = 10_000_000;
const MODULUS: u64 = 1_000_000_007;

fn power(mut base: u64, mut exponent: u64) -> u64 {
    let mut result = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * base % MODULUS;
        }
        base = base * base % MODULUS;
        exponent /= 2;
    }
    result
}

/// The value of the game in which Alice names numbers from 0 to 1.
fn unit_value(rounds: u64, additions: u64) -> u64 {
    // C(n − 1, j) is `falling / factorial`, and the sum so far is `sum / factorial`.
    let mut falling = 1;
    let mut factorial = 1;
    let mut sum = 2 * additions - 1;
    for j in 1..additions {
        falling = falling * (rounds - j) % MODULUS;
        factorial = factorial * j % MODULUS;
        let weight = 2 * (additions - j) - 1;
        sum = (sum * j + weight * falling) % MODULUS;
    }
    let denominator = factorial * power(2, rounds - 1) % MODULUS;
    // By Fermat's little theorem, this power is the modular inverse of the denominator.
    sum * power(denominator, MODULUS - 2) % MODULUS
}

fn main() {
    let mut all_rounds = 0;
    counted_cases(|source| {
        input! {
            from source,
            rounds: with number("the number of rounds", 1..=MAX_ROUNDS),
            additions: with number("the number of additions", 1..=rounds),
            largest: u64,
        }
        all_rounds += rounds;
        if all_rounds > MAX_ROUNDS {
            reject(format!("at most {MAX_ROUNDS} rounds in all"), all_rounds);
        }
        print_line(largest % MODULUS * unit_value(rounds, additions) % MODULUS);
    });
}
