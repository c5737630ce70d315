//! The second method. It has no rule for the closed ends of the row. It joins them with a pile so
//! bad that nobody takes it before the last move, and then every stretch is open at both ends.

/// Far below any sum of real piles.
const POISON: i128 = -(1 << 100);

/// The starter's score less the opponent's.
pub fn lead(piles: &[u64]) -> i128 {
    let pile = |&size: &u64| (size > 0).then_some(i128::from(size));
    let first_gap = piles.iter().position(|&size| size == 0).expect("a pile is 0");
    let (head, tail) = piles.split_at(first_gap);
    let ring = tail.iter().map(pile).chain([Some(POISON)]).chain(head.iter().map(pile));
    let mut moves = without_peaks(ring.chain([None]).collect());
    moves.sort_unstable_by(|left, right| right.cmp(left));
    // The poison has sunk to the last move, with whatever was fused into it.
    *moves.last_mut().expect("the poison is left") -= POISON;
    moves.iter().zip([1, -1].into_iter().cycle()).map(|(gain, sign)| gain * sign).sum()
}

/// Fuses peaks in a linked list, from right to left. `None` is a gap, and both ends are gaps.
fn without_peaks(mut row: Vec<Option<i128>>) -> Vec<i128> {
    let mut links: Vec<(usize, usize)> = (0..row.len()).map(|at| (at.max(1) - 1, at + 1)).collect();
    let mut suspects: Vec<usize> = (0..row.len()).collect();
    while let Some(at) = suspects.pop() {
        let (Some(peak), (left, right)) = (row[at], links[at]) else { continue };
        let (Some(before), Some(after)) = (row[left], row[right]) else { continue };
        if peak >= before.max(after) {
            (row[left], row[at], row[right]) = (None, Some(before - peak + after), None);
            let (far_left, far_right) = (links[left].0, links[right].1);
            (links[far_left].1, links[at], links[far_right].0) = (at, (far_left, far_right), at);
            suspects.extend([far_left, at, far_right]);
        }
    }
    row.into_iter().flatten().collect()
}
