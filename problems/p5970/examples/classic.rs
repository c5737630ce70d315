//! Luogu P5970, Nim after discarding piles, by the classic table: one count for each xor of the
//! kept piles and each number of discarded piles modulo d. O(d S) for S stones in all.

use proconio::input;

const MODULUS: u32 = 1_000_000_007;

fn winning_discards(mut piles: Vec<usize>, step: usize) -> u32 {
    // In increasing order, every xor so far is less than twice the current pile.
    piles.sort_unstable();
    let xors_up_to = |pile: usize| (pile + 1).next_power_of_two();
    let mut ways = vec![0; xors_up_to(piles[piles.len() - 1]) * step];
    ways[0] = 1;
    for &pile in &piles {
        // Two tables would not fit in memory. Rows x and x ^ pile depend only on each other.
        for xor in 0..xors_up_to(pile) / 2 {
            let (low, high) = (xor * step, (xor ^ pile) * step);
            let mut before = (ways[low + step - 1], ways[high + step - 1]);
            for discarded in 0..step {
                let old = (ways[low + discarded], ways[high + discarded]);
                ways[low + discarded] = (before.0 + old.1) % MODULUS;
                ways[high + discarded] = (before.1 + old.0) % MODULUS;
                before = old;
            }
        }
    }
    (ways[0] + MODULUS - u32::from(piles.len().is_multiple_of(step))) % MODULUS
}

fn main() {
    input! { count: usize, step: usize, piles: [usize; count] }
    println!("{}", winning_discards(piles, step));
}
