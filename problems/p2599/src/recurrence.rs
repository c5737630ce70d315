//! The classic method for End-Nim: a recurrence over the stretches of the row.

/// For a stretch of piles: the one size of pile that makes it lost when added on the `left`, and
/// the one that does so on the `right`. Both are 0 if the stretch is lost as it stands.
#[derive(Clone, Copy)]
struct Completion {
    left: u64,
    right: u64,
}

/// A stretch is completed by `near` at one end and by `far` at the other. Once `pile` has joined
/// it at the far end, this is what completes it at the near end.
fn completion_after(near: u64, far: u64, pile: u64) -> u64 {
    if pile == far {
        0
    } else if far < pile && pile <= near {
        pile - 1
    } else if near <= pile && pile < far {
        pile + 1
    } else {
        pile
    }
}

/// Whether a row of one or more non-empty piles is lost, in O(n²) time and O(n) memory.
fn loses_by_recurrence(piles: &[u64]) -> bool {
    // One entry for each stretch of the current length, by its first pile.
    let single = |&pile| Completion { left: pile, right: pile };
    let mut stretches: Vec<Completion> = piles.iter().map(single).collect();
    for length in 1..piles.len() {
        for first in 0..piles.len() - length {
            let (head, tail) = (stretches[first], stretches[first + 1]);
            stretches[first] = Completion {
                left: completion_after(head.left, head.right, piles[first + length]),
                right: completion_after(tail.right, tail.left, piles[first]),
            };
        }
    }
    stretches[0].left == 0
}

#[test]
fn the_recurrence_agrees_with_the_linear_rule() {
    use itertools::{Itertools, repeat_n};

    for (sizes, longest) in [(1..=4, 7), (999_999_998..=1_000_000_000, 8)] {
        for length in 1..=longest {
            for piles in repeat_n(sizes.clone(), length).multi_cartesian_product() {
                assert_eq!(loses_by_recurrence(&piles), common::end_nim_loses(&piles), "{piles:?}");
            }
        }
    }
}
