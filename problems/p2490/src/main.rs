//! Luogu P2490, black and white: Moore's Nim on the k/2 gaps between a white piece and the next
//! black one. A placement is lost exactly when, in every bit, the number of gaps with that bit set
//! is a multiple of d + 1. Counting bit by bit takes O(k² log n).

use common::io::{MAX_VALUE, number, print_line, reject, single_case};
use proconio::input;

const MAX_PIECES: usize = 2000;
const MODULUS: u64 = 1_000_000_007;

/// Multiplies a polynomial by (1 + x)^`times`. This adds `times` gaps, each with a bit of 0 or 1.
fn add_gaps(ways: &mut Vec<u64>, times: usize) {
    for _ in 0..times {
        ways.push(0);
        for ones in (1..ways.len()).rev() {
            ways[ones] = (ways[ones] + ways[ones - 1]) % MODULUS;
        }
    }
}

/// Entry s counts the ways to set one bit in s of the gaps, if the number set among the `pairs`
/// inner gaps must be a multiple of `period`. The `pairs + 1` outer gaps are free.
fn ways_per_bit(pairs: usize, period: u64) -> Vec<u64> {
    let mut ways = vec![1];
    add_gaps(&mut ways, pairs);
    for (ones, count) in (0_u64..).zip(&mut ways) {
        if !ones.is_multiple_of(period) {
            *count = 0;
        }
    }
    add_gaps(&mut ways, pairs + 1);
    ways
}

/// Counts the ways to share `empty_cells` among the gaps so that every bit obeys `ways_per_bit`. As
/// in addition on paper, each column must give the next bit of the total, and a carry.
fn placements(mut empty_cells: u64, pairs: usize, period: u64) -> u64 {
    let per_bit = ways_per_bit(pairs, period);
    // Entry c counts the ways to fill the columns so far that leave the carry c.
    let mut by_carry = vec![1];
    while empty_cells > 0 {
        let digit = (empty_cells % 2) as usize;
        let mut next = vec![0; per_bit.len()];
        for (carry, &count) in by_carry.iter().enumerate() {
            // `carry + ones` must end in that digit, which fixes the parity of `ones`.
            let fewest = (carry + digit) % 2;
            for ones in (fewest..per_bit.len()).step_by(2) {
                let entry = &mut next[(carry + ones) / 2];
                *entry = (*entry + count * per_bit[ones]) % MODULUS;
            }
        }
        by_carry = next;
        empty_cells /= 2;
    }
    by_carry[0]
}

fn winning_placements(cells: u64, pieces: usize, max_moved: u64) -> u64 {
    let empty_cells = cells - pieces as u64;
    // Every number is a multiple of 1, so that period counts all the placements.
    let all = placements(empty_cells, pieces / 2, 1);
    let lost = placements(empty_cells, pieces / 2, max_moved + 1);
    (all + MODULUS - lost) % MODULUS
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            cells: u64,
            pieces: with number("the number of pieces", 2..=MAX_PIECES),
            max_moved: with number("the most pieces in a move", 1..=MAX_VALUE),
        }
        if pieces % 2 == 1 || pieces as u64 > cells {
            reject(format!("an even number of pieces, at most {cells}"), pieces);
        }
        print_line(winning_placements(cells, pieces, max_moved));
    });
}
