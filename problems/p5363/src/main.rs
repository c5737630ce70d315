//! Luogu P5363, sliding coins: staircase Nim on the m + 1 gaps around the coins. A placement is
//! lost exactly when ⌈m/2⌉ of the gaps xor to 0. A digit DP counts those in O(m² log n).

use common::io::{MAX_VALUE, number, print_numbers, single_case};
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
            ways.iter_mut().skip(1).step_by(2).for_each(|odd| *odd = 0);
        }
    }
    ways
}

/// The ways to share `total` cells among the gaps so that the `piles` xor to 0.
fn balanced_shares(total: u64, piles: usize, free: usize) -> u64 {
    let columns = columns(piles, free);
    let mut carries = vec![1];
    for bit in 0..u64::BITS - total.leading_zeros() {
        let digit = (total >> bit & 1) as usize;
        let mut sums = vec![0; carries.len() + columns.len()];
        for (carry, before) in carries.iter().enumerate() {
            for (sum, ways) in sums[carry..].iter_mut().zip(&columns) {
                *sum = (*sum + before * ways) % MODULUS;
            }
        }
        // The lowest bit of a column's sum must match the total's digit. The rest is the carry.
        carries = sums.into_iter().skip(digit).step_by(2).collect();
    }
    carries[0]
}

fn winning_placements(cells: u64, coins: usize) -> u64 {
    let Some(empty) = cells.checked_sub(coins as u64) else { return 0 };
    let (gaps, piles) = (coins + 1, coins.div_ceil(2));
    let all = balanced_shares(empty, 0, gaps);
    let lost = balanced_shares(empty, piles, gaps - piles);
    (all + MODULUS - lost) % MODULUS
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            cells: with number("the number of cells", 1..=MAX_VALUE),
            coins: with number("the number of coins", 1..=MAX_COINS),
        }
        print_numbers([winning_placements(cells, coins)]);
    });
}
