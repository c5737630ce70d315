//! Luogu P5363, sliding coins: staircase Nim on the m + 1 gaps around the coins. A placement is
//! lost exactly when ⌈m/2⌉ of the gaps xor to 0. A digit DP counts those in O(m² log n).

use common::io::{number, print_line, single_case};
use proconio::input;

const MAX_COINS: usize = 500;
const MODULUS: u64 = 1_000_000_009;

/// Entry s counts the ways to set one bit in s of the gaps. Among the `piles` it must be set an
/// even number of times, and among the `free` gaps any number of times.
fn columns(piles: usize, free: usize) -> Vec<u64> {
    let mut ways = vec![0; piles + free + 1];
    ways[0] = 1;
    for gap in 1..=piles + free {
        for ones in (1..=gap).rev() {
            ways[ones] = (ways[ones] + ways[ones - 1]) % MODULUS;
        }
        if gap == piles {
            // Only piles have been counted so far, and an odd number of them is not allowed.
            for odd in (1..=piles).step_by(2) {
                ways[odd] = 0;
            }
        }
    }
    ways
}

/// The ways to share `total` cells among the gaps so that the `piles` xor to 0.
fn balanced_shares(total: u64, piles: usize, free: usize) -> u64 {
    let columns = columns(piles, free);
    // Entry r counts the ways to choose the bits so far that leave the carry r.
    let mut carries = vec![1];
    let mut higher_bits = total;
    while higher_bits > 0 {
        let digit = (higher_bits % 2) as usize;
        higher_bits /= 2;
        let mut sums = vec![0; carries.len() + columns.len()];
        for (carry, before) in carries.iter().enumerate() {
            for (ones, ways) in columns.iter().enumerate() {
                sums[carry + ones] = (sums[carry + ones] + before * ways) % MODULUS;
            }
        }
        // The lowest bit of a column's sum must match the total's digit. The rest is the carry.
        carries = sums.into_iter().skip(digit).step_by(2).collect();
    }
    carries[0]
}

fn winning_placements(cells: u64, coins: usize) -> u64 {
    let Some(empty) = cells.checked_sub(coins as u64) else { return 0 };
    let gaps = coins + 1;
    let piles = coins.div_ceil(2);
    let all = balanced_shares(empty, 0, gaps);
    let lost = balanced_shares(empty, piles, gaps - piles);
    (all + MODULUS - lost) % MODULUS
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            cells: u64,
            coins: with number("the number of coins", 1..=MAX_COINS),
        }
        print_line(winning_placements(cells, coins));
    });
}
