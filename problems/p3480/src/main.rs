//! Luogu P3480, piles that stay in order: staircase Nim on the differences between neighbours,
//! with the rightmost difference as step 1. O(n) per case.

use common::io::{Input, MAX_VALUE, counted_cases, number, print_line};
use common::staircase_nim;
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// Reads a pile, returns how much larger it is than `previous`, and stores it in `previous`.
fn read_difference(source: &mut Input, previous: &mut u64) -> u64 {
    input! {
        from source,
        pile: with number("a pile no smaller than the one before", *previous..=MAX_VALUE),
    }
    pile - std::mem::replace(previous, pile)
}

fn main() {
    counted_cases(|source| {
        input! { from &mut *source, count: with number("the number of piles", 0..=MAX_PILES) }
        let mut previous = 0;
        let differences = (0..count).map(|_| read_difference(source, &mut previous));
        print_line(if staircase_nim(differences) == 0 { "NIE" } else { "TAK" });
    });
}
