//! HDU 1536, S-Nim: tabulate the SG value of each heap. A position is lost exactly when the xor of
//! its heaps' values is 0. O(kh) per case for the table, where h is the largest heap.

use common::io::{cases_until_zero, number, print_line};
use common::{Grundy, nim_sum};
use proconio::input;

const MAX_COUNT: usize = 1000;
const MAX_HEAP: usize = 100_000;

/// The SG value of each heap from 0 to `largest`.
fn heap_values(largest: usize, mut moves: Vec<usize>) -> Vec<Grundy> {
    moves.sort_unstable();
    let mut values = vec![0; largest + 1];
    // With k moves, no mex is more than k.
    let mut reached = vec![false; moves.len() + 1];
    for heap in 1..=largest {
        reached.fill(false);
        for &take in moves.iter().take_while(|&&take| take <= heap) {
            reached[values[heap - take] as usize] = true;
        }
        while reached[values[heap] as usize] {
            values[heap] += 1;
        }
    }
    values
}

/// The Sprague-Grundy theorem.
fn loses(heaps: &[usize], values: &[Grundy]) -> bool {
    nim_sum(heaps.iter().map(|&heap| values[heap])) == 0
}

fn main() {
    cases_until_zero(|source| {
        input! {
            from &mut *source,
            k: with number("the number of moves", 1..=MAX_COUNT),
            moves: with number("a move", 1..=MAX_HEAP).times(k),
            m: with number("the number of positions", 1..=MAX_COUNT),
        }
        let mut positions = Vec::new();
        for _ in 0..m {
            input! {
                from &mut *source,
                n: with number("the number of heaps", 0..=MAX_COUNT),
                heaps: with number("a heap size", 0..=MAX_HEAP).times(n),
            }
            positions.push(heaps);
        }
        let largest = positions.iter().flatten().copied().max().unwrap_or(0);
        let values = heap_values(largest, moves);
        let letters = positions.iter().map(|heaps| if loses(heaps, &values) { 'L' } else { 'W' });
        print_line(letters.collect::<String>());
    });
}
