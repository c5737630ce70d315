//! HDU 2486, at most k times the last move. The lost piles form a sequence: it starts at 1, and each
//! term a is followed by a + b, where b is the earliest term with k * b >= a. Write the pile greedily
//! as a sum of terms. The smallest of them is the least winning move. Finding one term of the sum
//! takes O(k log n) time.

use common::io::{counted_cases, number, print_line};
use proconio::input;

/// The product of these two fits in a `u64`.
const MAX_STONES: u64 = 1_000_000_000_000;
const MAX_FACTOR: u64 = 1_000_000;

/// The largest term of the sequence that is at most `limit`.
fn largest_term(limit: u64, k: u64) -> u64 {
    let mut steps = vec![1];
    let mut earliest = 0;
    let mut term = 1;
    loop {
        while k * steps[earliest] < term {
            earliest += 1;
        }
        let next = term + steps[earliest];
        if next > limit {
            return term;
        }
        // Once k * term reaches the limit, no later term is needed as a step.
        if k * term < limit {
            steps.push(next);
        }
        term = next;
    }
}

fn least_winning_move(stones: u64, k: u64) -> Option<u64> {
    let mut rest = stones;
    let mut term = largest_term(rest, k);
    while term < rest {
        rest -= term;
        term = largest_term(rest, k);
    }
    // The first move may not take the whole pile.
    if term < stones { Some(term) } else { None }
}

fn main() {
    let mut case = 0_u64;
    counted_cases(|source| {
        input! {
            from source,
            stones: with number("the number of stones", 1..=MAX_STONES),
            k: with number("the factor k", 1..=MAX_FACTOR),
        }
        case += 1;
        match least_winning_move(stones, k) {
            Some(taken) => print_line(format_args!("Case {case}: {taken}")),
            None => print_line(format_args!("Case {case}: lose")),
        }
    });
}
