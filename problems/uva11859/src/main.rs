//! UVa 11859, the division game: a row is a Nim pile with one stone for each of its prime factors.
//! O(nm) per case, after one sieve.

use common::io::{counted_cases, number, print_line};
use common::nim_sum;
use proconio::input;

const MAX_SIDE: usize = 2000;
const MAX_ENTRY: usize = 100_000;

/// How many prime factors each number up to `MAX_ENTRY` has, with repeats counted.
fn count_prime_factors() -> Vec<u64> {
    let mut factor_counts = vec![0; MAX_ENTRY + 1];
    for candidate in 2..=MAX_ENTRY {
        let is_prime = factor_counts[candidate] == 0;
        if is_prime {
            // Each power of the prime adds one factor to all its multiples.
            let mut power = candidate;
            while power <= MAX_ENTRY {
                for multiple in (power..=MAX_ENTRY).step_by(power) {
                    factor_counts[multiple] += 1;
                }
                power = power.saturating_mul(candidate);
            }
        }
    }
    factor_counts
}

/// The size of the Nim pile that a row is equal to.
fn pile_size(row: &[usize], factor_counts: &[u64]) -> u64 {
    row.iter().map(|&entry| factor_counts[entry]).sum()
}

fn main() {
    let factor_counts = count_prime_factors();
    let mut case = 0;
    counted_cases(|source| {
        input! {
            from source,
            rows: with number("the number of rows", 1..=MAX_SIDE),
            columns: with number("the number of columns", 1..=MAX_SIDE),
            entries: with number("an entry", 1..=MAX_ENTRY).times(rows * columns),
        }
        let piles = entries.chunks(columns).map(|row| pile_size(row, &factor_counts));
        let answer = if nim_sum(piles) == 0 { "NO" } else { "YES" };
        case += 1;
        print_line(format!("Case #{case}: {answer}"));
    });
}
