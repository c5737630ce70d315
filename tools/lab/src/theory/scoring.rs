//! Best play in the game for points. The editorial of p3210 has the proofs.

use std::cmp::Reverse;

use itertools::Itertools;
use rules::{Game, Scoring};

/// The piles, with `None` for a taken one.
pub type PileRow = Vec<Option<i64>>;

/// The mover's score less the opponent's.
pub fn lead(row: &PileRow) -> i64 {
    let mut stretches = row
        .split(Option::is_none)
        .map(|stretch| stretch.iter().flatten().copied().collect_vec())
        .collect_vec();
    // Now an end of the row, if a stretch has one, comes last in it.
    stretches[0].reverse();
    let last = stretches.len() - 1;

    let mut piles = Vec::new();
    let mut end_pairs = 0;
    for (index, stretch) in stretches.iter().enumerate() {
        let mut fused = with_peaks_fused(stretch);
        if index == 0 || index == last {
            end_pairs += drop_end_pairs(&mut fused);
        }
        piles.extend(fused);
    }
    piles.into_iter().sorted().fold(end_pairs, |reply, gain| gain - reply)
}

/// A pile that is at least as large as both its neighbours makes one pile with them.
fn with_peaks_fused(stretch: &[i64]) -> Vec<i64> {
    let mut piles = Vec::new();
    for &pile in stretch {
        piles.push(pile);
        while let [.., left, peak, right] = piles[..]
            && peak >= left.max(right)
        {
            piles.truncate(piles.len() - 3);
            piles.push(left - peak + right);
        }
    }
    piles
}

/// Removes the pairs at the end that nobody wants to open. Returns what opening them all gains.
fn drop_end_pairs(piles: &mut Vec<i64>) -> i64 {
    let mut gain = 0;
    while let [.., inner, outer] = piles[..]
        && outer >= inner
    {
        gain += inner - outer;
        piles.truncate(piles.len() - 2);
    }
    gain
}

/// A pile whose taking keeps the lead. A large one usually does, so those are tried first.
pub fn best_pile(row: &PileRow) -> Option<usize> {
    let best = lead(row);
    let mut piles = Scoring.moves(row).sorted_by_key(|&pile| Reverse(row[pile]));
    piles.find(|pile| row[*pile].unwrap_or(0) - lead(&Scoring.after(row, pile)) == best)
}
