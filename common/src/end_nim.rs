//! End-Nim: take stones from the leftmost or the rightmost pile of a row.

/// Whether a row of non-empty piles is lost, in O(n). The editorial of p2599 has the proof.
///
/// ```
/// assert!(common::end_nim_loses(&[3, 1, 9, 4]));
/// assert!(!common::end_nim_loses(&[2, 1, 2, 2]));
/// ```
pub fn end_nim_loses(piles: &[u64]) -> bool {
    match (strength(piles.iter()), strength(piles.iter().rev())) {
        (Some(left), Some(right)) => left == right,
        _ => piles.len() % 2 == 0,
    }
}

/// The end pile, minus 1 if `run` (see below) is odd. `None` if all the piles are equal.
fn strength<'a>(inwards: impl Iterator<Item = &'a u64>) -> Option<u64> {
    let mut inwards = inwards.copied().enumerate();
    let (_, end) = inwards.next()?;
    let (equal_piles, next) = inwards.find(|&(_, pile)| pile != end)?;
    let run = equal_piles + usize::from(next < end);
    Some(end - run as u64 % 2)
}
