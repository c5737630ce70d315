//! Luogu P1290, Euclid's game: the first player who has a choice, or who faces equal numbers, wins.
//! O(log n) per case, where n is the smaller number.

use common::io::{counted_cases, number, print_line};
use proconio::input;

fn mover_wins(larger: u64, smaller: u64) -> bool {
    let difference = larger - smaller;
    if difference == 0 || difference >= smaller {
        return true;
    }
    // The only move subtracts the smaller number once.
    !mover_wins(smaller, difference)
}

fn main() {
    counted_cases(|source| {
        input! {
            from source,
            m: with number("a number", 1..=u64::MAX),
            n: with number("a number", 1..=u64::MAX),
        }
        print_line(if mover_wins(m.max(n), m.min(n)) { "Stan wins" } else { "Ollie wins" });
    });
}
