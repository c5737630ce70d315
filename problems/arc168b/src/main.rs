//! AtCoder ARC168 B, Arbitrary Nim. If a move takes at most k stones, a pile's SG value is its size
//! modulo k + 1. If ordinary Nim is won, every large k wins. Otherwise equal piles cancel, and the
//! largest winning k is one less than the largest pile that remains. O(n log n).

use common::io::{MAX_VALUE, number, print_line, print_numbers, single_case};
use common::nim_sum;
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// The largest size that an odd number of piles have.
fn largest_unpaired(mut piles: Vec<u64>) -> Option<u64> {
    piles.sort_unstable();
    piles.chunk_by(u64::eq).rfind(|equal| equal.len() % 2 == 1).map(|equal| equal[0])
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 1..=MAX_VALUE).times(count),
        }
        if nim_sum(piles.iter().copied()) != 0 {
            print_line("-1");
        } else {
            print_numbers([largest_unpaired(piles).map_or(0, |pile| pile - 1)]);
        }
    });
}
