//! Luogu P3210, taking whole piles for score. Merge each peak with its neighbours, and remove the
//! end pairs that nobody wants to start. Then each player takes the largest pile left. O(n log n).

use common::io::{MAX_VALUE, number, print_line, reject, single_case};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// A merged pile may be negative, and a sum of piles may need more than 64 bits.
type Score = i128;

/// Merges a peak and its neighbours into one pile, since they are taken in three moves in a row.
fn fuse_peaks(stretch: &[u64], fused: &mut Vec<Score>) {
    fused.clear();
    for &pile in stretch {
        let mut right = Score::from(pile);
        while let [.., left, peak] = fused[..] {
            if peak < left || peak < right {
                break;
            }
            right += left - peak;
            fused.truncate(fused.len() - 2);
        }
        fused.push(right);
    }
}

/// Removes pairs from the closed end (the back of `fused`) while the outer pile is at least as
/// large as the inner one. Returns the total lead of the player who must start these pairs.
fn remove_end_pairs(fused: &mut Vec<Score>) -> Score {
    let mut total = 0;
    while let [.., inner, outer] = fused[..] {
        if outer < inner {
            break;
        }
        total += inner - outer;
        fused.truncate(fused.len() - 2);
    }
    total
}

/// The first player's score minus the second player's, for a row with at least one 0.
fn lead(piles: &[u64]) -> Score {
    let stretches = piles.split(|&pile| pile == 0);
    let last = stretches.clone().count() - 1;
    let (mut moves, mut fused, mut end_pairs) = (Vec::new(), Vec::new(), 0);
    for (index, stretch) in stretches.enumerate() {
        fuse_peaks(stretch, &mut fused);
        if index == 0 {
            fused.reverse();
        }
        if index == 0 || index == last {
            end_pairs += remove_end_pairs(&mut fused);
        }
        moves.extend_from_slice(&fused);
    }
    // Go from the last move back to the first move, which takes the largest pile.
    moves.sort_unstable();
    moves.iter().fold(end_pairs, |reply, gain| gain - reply)
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        if !piles.contains(&0) {
            reject("at least one pile of 0", "none");
        }
        let total: Score = piles.iter().map(|&pile| Score::from(pile)).sum();
        let starter = (total + lead(&piles)) / 2;
        print_line(&format!("{starter} {}", total - starter));
    });
}
