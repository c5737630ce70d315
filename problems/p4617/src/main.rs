//! Luogu P4617, Planinarenje: vertex geography. The player about to move wins exactly when every
//! maximum matching covers the start. O(nm) at worst, for one matching and one search.

use common::Matching;
use common::io::{number, print_line, single_case};
use proconio::input;

const MAX_PEAKS: usize = 50_000;
const MAX_TRAILS: usize = 50_000;

/// For each peak, whether a walk from it is lost. In `trails`, peaks and valleys both count from 1.
fn lost_peaks(peaks: usize, trails: &[(usize, usize)]) -> Vec<bool> {
    // The valleys come after the peaks, so that each place has its own number.
    let edges: Vec<_> =
        trails.iter().map(|&(peak, valley)| (peak - 1, peaks + valley - 1)).collect();
    let mut lost = Matching::maximum(2 * peaks, &edges).avoidable();
    lost.truncate(peaks);
    lost
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            peaks: with number("the number of peaks", 1..=MAX_PEAKS),
            count: with number("the number of trails", 0..=MAX_TRAILS),
            trails: with number("a peak or a valley", 1..=peaks).pairs(count),
        }
        for is_lost in lost_peaks(peaks, &trails) {
            print_line(if is_lost { "Mirko" } else { "Slavko" });
        }
    });
}
