//! HDU 3595, Euclid's game on every board at once (Every-SG): the first player wins exactly when the
//! board that lasts longest lasts an odd number of turns. O(log p) for a board with piles up to p.

use common::io::{cases_until_end, number, print_line};
use proconio::input;

const MAX_BOARDS: usize = 1_000_000;

/// How many turns a board lasts when its winner delays and its loser hurries. The number is odd
/// exactly when the player to move wins the board.
fn duration(larger: u64, smaller: u64) -> u32 {
    if smaller == 0 {
        return 0;
    }
    let rest = duration(smaller, larger % smaller);
    let has_choice = larger / smaller >= 2;
    if has_choice && rest % 2 == 1 {
        // Stop one step short of the remainder, so that the opponent must make that step.
        rest + 2
    } else {
        rest + 1
    }
}

fn first_player_wins(boards: &[(u64, u64)]) -> bool {
    let longest = boards.iter().map(|&(p, q)| duration(p.max(q), p.min(q))).max();
    longest.unwrap_or(0) % 2 == 1
}

fn main() {
    cases_until_end(|source| {
        input! {
            from source,
            n: with number("the number of boards", 0..=MAX_BOARDS),
            boards: [(u64, u64); n],
        }
        print_line(if first_player_wins(&boards) { "MM" } else { "GG" });
    });
}
