//! The second method. It knows neither the rules that the search uses nor the solution's sieve.
//!
//! Walk along a board's outline from the bottom right to the top left. Bit i of its *path* is 1 if
//! step i goes left, and 0 if it goes up. Each counter is the meeting of a step up (its row) and a
//! later step left (its column). Biting it sorts the steps from the one to the other, so that those
//! to the left come first. That makes the path a smaller number.

use std::sync::LazyLock;

const SIDE: usize = 10;
const STEPS: usize = 2 * SIDE;
const EMPTY_BOARD: usize = (1 << SIDE) - 1;

/// The heights of the columns, which never increase.
pub type Board = [u64; SIDE];

/// Indexed by the path. The empty board is won, because the opponent has just taken the poison.
static IS_LOST: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut is_lost = vec![false; 1 << STEPS];
    for path in EMPTY_BOARD + 1..1 << STEPS {
        if path.count_ones() as usize == SIDE {
            is_lost[path] = !has_winning_bite(path, &is_lost);
        }
    }
    is_lost
});

pub fn is_lost(board: &Board) -> bool {
    let mut path = 0;
    for (columns_passed, &height) in board.iter().rev().enumerate() {
        path |= 1 << (columns_passed + height as usize);
    }
    IS_LOST[path]
}

fn has_winning_bite(path: usize, is_lost: &[bool]) -> bool {
    let goes_left = |step: usize| path >> step & 1 == 1;
    for first in (0..STEPS).filter(|&step| !goes_left(step)) {
        // Each further step to the left joins those that have already moved to the front.
        let mut bitten = path;
        let steps_left = (first..STEPS).filter(|&step| goes_left(step));
        for (front, last) in (first..).zip(steps_left) {
            bitten = bitten - (1 << last) + (1 << front);
            if is_lost[bitten] {
                return true;
            }
        }
    }
    false
}
