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
            let low = xor * step;
            let high = (xor ^ pile) * step;
            // The old counts with one pile fewer discarded, modulo the step.
            let mut low_before = ways[low + step - 1];
            let mut high_before = ways[high + step - 1];
            for discarded in 0..step {
                let old_low = ways[low + discarded];
                let old_high = ways[high + discarded];
                // Discard this pile and stay in the row, or keep it and come from the other row.
                ways[low + discarded] = (low_before + old_high) % MODULUS;
                ways[high + discarded] = (high_before + old_low) % MODULUS;
                low_before = old_low;
                high_before = old_high;
            }
        }
    }
    // Discarding every pile also leaves the xor 0, but is not allowed.
    if piles.len().is_multiple_of(step) { (ways[0] + MODULUS - 1) % MODULUS } else { ways[0] }
}

fn main() {
    input! { count: usize, step: usize, piles: [usize; count] }
    println!("{}", winning_discards(piles, step));
}
