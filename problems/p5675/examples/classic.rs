//! Luogu P5675, Nim with a forced first pile, by the classic table. The first player loses exactly
//! when the xor of the other chosen piles is at least the marked pile, so we count the subsets with
//! each xor. O(n² · 256).

use proconio::input;

const MODULUS: u64 = 1_000_000_007;
/// The piles are at most 200, so every xor is below this.
const XORS: usize = 256;

/// Entry x counts the subsets of `piles` whose xor is x.
fn subsets_by_xor(piles: &[usize]) -> Vec<u64> {
    let mut subsets = vec![0; XORS];
    subsets[0] = 1;
    for pile in piles {
        // A subset either leaves this pile out or takes it.
        subsets = (0..XORS).map(|xor| (subsets[xor] + subsets[xor ^ pile]) % MODULUS).collect();
    }
    subsets
}

fn main() {
    input! { n: usize, piles: [usize; n] }
    let mut losses = 0;
    for index in 0..n {
        let mut others = piles.clone();
        let marked = others.remove(index);
        losses += subsets_by_xor(&others)[marked..].iter().sum::<u64>();
    }
    println!("{}", losses % MODULUS);
}
