//! CSES 1729, a subtraction game: a heap is won exactly when some move leaves a lost heap. O(nk).

use common::io::{number, print_line, single_case};
use proconio::input;

const MAX_STICKS: usize = 10_000_000;

/// For each heap from 0 to `largest`, whether the player about to move wins.
fn won_heaps(largest: usize, moves: &[usize]) -> Vec<bool> {
    let mut won = vec![false; largest + 1];
    for heap in 0..=largest {
        // Every smaller heap has had its turn, so a heap that is not marked by now is lost.
        if !won[heap] {
            for &take in moves {
                if heap + take <= largest {
                    won[heap + take] = true;
                }
            }
        }
    }
    won
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            n: with number("the number of sticks", 1..=MAX_STICKS),
            k: with number("the number of moves", 1..=100),
            moves: with number("a move", 1..=MAX_STICKS).times(k),
        }
        let won = won_heaps(n, &moves);
        let letters: String = (1..=n).map(|heap| if won[heap] { 'W' } else { 'L' }).collect();
        print_line(letters);
    });
}
