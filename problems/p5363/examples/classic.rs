//! Luogu P5363, sliding coins, by the classic knapsack over bits. It counts the lost lists of Nim
//! piles by their sum, and then shares the other empty cells among the free gaps. O(n m log n).

use proconio::input;

const MODULUS: u64 = 1_000_000_009;

/// `by_sum[s]` counts the ways to get the sum s. This updates it for one more gap of any size.
fn add_free_gap(by_sum: &mut [u64]) {
    for sum in 1..by_sum.len() {
        by_sum[sum] = (by_sum[sum] + by_sum[sum - 1]) % MODULUS;
    }
}

/// The ways to share `empty` cells among the gaps so that the `piles` xor to 0.
fn balanced_shares(empty: usize, piles: usize, free: usize) -> u64 {
    // At most 25 piles: these binomials are small enough to be exact.
    let mut choose = vec![1];
    for ones in 1..=piles {
        choose.push(choose[ones - 1] * (piles + 1 - ones) as u64 / ones as u64);
    }
    let mut by_sum = vec![0; empty + 1];
    by_sum[0] = 1;
    for bit in 0..=empty.max(1).ilog2() {
        // Go from large sums to small ones, so that the smaller sums do not use this bit yet.
        for sum in (0..=empty).rev() {
            for ones in (2..=piles.min(sum >> bit)).step_by(2) {
                by_sum[sum] += by_sum[sum - (ones << bit)] * choose[ones];
            }
            by_sum[sum] %= MODULUS;
        }
    }
    for _ in 0..free {
        add_free_gap(&mut by_sum);
    }
    by_sum[empty]
}

fn winning_placements(cells: usize, coins: usize) -> u64 {
    let Some(empty) = cells.checked_sub(coins) else { return 0 };
    let gaps = coins + 1;
    let piles = coins.div_ceil(2);
    let all = balanced_shares(empty, 0, gaps);
    let lost = balanced_shares(empty, piles, gaps - piles);
    (all + MODULUS - lost) % MODULUS
}

fn main() {
    input! { cells: usize, coins: usize }
    println!("{}", winning_placements(cells, coins));
}
