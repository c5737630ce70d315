//! Luogu P3210, taking whole piles for score: fuse every peak and set aside the pairs that nobody
//! wants to open; on what is left, both players take the largest pile. O(n log n).

use common::io::{MAX_VALUE, number, print_line, reject, single_case};
use proconio::input;

const MAX_PILES: usize = 10_000_000;

/// Fused piles may be negative, and sums of piles outgrow 64 bits.
type Score = i128;

/// Whoever takes a pile beside a larger one loses that one and gains the third: one move in all.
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

/// Removes the pairs at a closed end, which is the back of `fused`, where the outer pile is no
/// smaller than the inner. Gives their total to the player who has to open them.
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

/// The starter's score less the opponent's, for a row with at least one 0.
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
    // From the last move back to the first, which takes the largest.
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
