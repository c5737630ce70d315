//! Luogu P2490, black and white, by the classic knapsack over bits. In Moore's Nim a placement is
//! lost exactly when each bit is set in a multiple of d + 1 of the k/2 gaps. O(n k log n).

use proconio::input;

const MODULUS: u64 = 1_000_000_007;

/// Pascal's triangle: entry `[n][k]` is the number of ways to choose k things from n.
fn binomials(max_n: usize, max_k: usize) -> Vec<Vec<u64>> {
    let mut choose = vec![vec![0; max_k + 1]; max_n + 1];
    choose[0][0] = 1;
    for n in 1..=max_n {
        choose[n][0] = 1;
        for k in 1..=max_k {
            choose[n][k] = (choose[n - 1][k - 1] + choose[n - 1][k]) % MODULUS;
        }
    }
    choose
}

fn winning_placements(cells: usize, pieces: usize, max_moved: usize) -> u64 {
    let choose = binomials(cells, pieces);
    let (gaps, empty) = (pieces / 2, cells - pieces);

    // `ways[total]` counts the lost lists of gaps with that sum, using only the bits so far.
    let mut ways = vec![0; empty + 1];
    ways[0] = 1;
    let mut bit = 1;
    while bit <= empty {
        let mut next = vec![0; empty + 1];
        for ones in (0..=gaps).step_by(max_moved + 1) {
            for total in ones * bit..=empty {
                next[total] += ways[total - ones * bit] * choose[gaps][ones];
                next[total] %= MODULUS;
            }
        }
        ways = next;
        bit *= 2;
    }

    // Shrink each pair of pieces, with its gap, to one cell. Then choose where those cells stand.
    let placements = |total: usize| ways[total] * choose[cells - total - gaps][gaps] % MODULUS;
    let lost = (0..=empty).map(placements).sum::<u64>() % MODULUS;
    (choose[cells][pieces] + MODULUS - lost) % MODULUS
}

fn main() {
    input! { cells: usize, pieces: usize, max_moved: usize }
    println!("{}", winning_placements(cells, pieces, max_moved));
}
