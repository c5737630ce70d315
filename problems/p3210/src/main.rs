//! Luogu P3210, taking whole piles for score. Fuse each peak with its neighbours, and drop the end
//! pairs that nobody wants to start. Then each player takes the largest pile left. O(n log n).

use common::io::{number, print_line, reject, single_case};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// A fused pile may be negative, and a sum of piles may need more than 64 bits.
type Score = i128;

/// Fuses each peak and its neighbours into one pile, since they are taken in three moves in a row.
fn fuse_peaks(stretch: &[u64]) -> Vec<Score> {
    let mut fused = Vec::new();
    for &pile in stretch {
        fused.push(Score::from(pile));
        while let [.., left, middle, right] = fused[..] {
            if middle < left || middle < right {
                break;
            }
            fused.truncate(fused.len() - 3);
            fused.push(left - middle + right);
        }
    }
    fused
}

/// Drops pairs from the closed end (the back of `stretch`) while the outer pile is at least as
/// large as the inner one. Returns the total lead of the player who must start these pairs.
fn drop_end_pairs(stretch: &mut Vec<Score>) -> Score {
    let mut total = 0;
    while let [.., inner, outer] = stretch[..] {
        if outer < inner {
            break;
        }
        total += inner - outer;
        stretch.truncate(stretch.len() - 2);
    }
    total
}

/// The first player's score minus the second player's, for a row with at least one 0.
fn lead(piles: &[u64]) -> Score {
    let mut stretches: Vec<Vec<Score>> = piles.split(|&pile| pile == 0).map(fuse_peaks).collect();
    // Only the first and the last stretch have a closed end. Turn the first so that it is at the back.
    stretches[0].reverse();
    let last = stretches.len() - 1;
    let end_pairs = drop_end_pairs(&mut stretches[0]) + drop_end_pairs(&mut stretches[last]);

    // The piles go from the largest down, and the end pairs go last. Work back from there: a move
    // leads by its pile, less the opponent's lead in the rest of the game.
    let mut remaining = stretches.concat();
    remaining.sort_unstable();
    let mut lead = end_pairs;
    for pile in remaining {
        lead = pile - lead;
    }
    lead
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            n: with number("the number of piles", 1..=MAX_PILES),
            piles: [u64; n],
        }
        if !piles.contains(&0) {
            reject("at least one pile of 0", "none");
        }
        let total: Score = piles.iter().map(|&pile| Score::from(pile)).sum();
        let first = (total + lead(&piles)) / 2;
        let second = total - first;
        print_line(format!("{first} {second}"));
    });
}
