//! AtCoder ARC168 B, Arbitrary Nim. If a move takes at most k stones, a pile's SG value is its size
//! modulo k + 1. If ordinary Nim is won, every large k wins. Otherwise equal piles cancel, and the
//! largest winning k is one less than the largest pile that remains. O(n log n).

use common::io::{number, print_line, single_case};
use common::nim_sum;
use proconio::input;

/// The largest size that an odd number of piles have. Empty piles do not count.
fn largest_unpaired(mut piles: Vec<u64>) -> Option<u64> {
    piles.sort_unstable();
    let mut groups = piles.chunk_by(|left, right| left == right);
    let group = groups.rfind(|group| group[0] > 0 && group.len() % 2 == 1)?;
    Some(group[0])
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            n: with number("the number of piles", 1..=10_000_000),
            piles: [u64; n],
        }
        if nim_sum(piles.iter().copied()) != 0 {
            print_line(-1);
        } else if let Some(pile) = largest_unpaired(piles) {
            print_line(pile - 1);
        } else {
            print_line(0);
        }
    });
}
