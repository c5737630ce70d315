//! Luogu P3185, bean splitting. Each bean is an independent game, and a move wins if it makes the
//! xor of their SG values 0. O(n²) per case, after building a table in O(n³).

use common::BeanSplitting;
use common::io::{MAX_VALUE, counted_cases, number, print_line, print_numbers};
use proconio::input;

const MAX_PILES: usize = 500;

fn main() {
    let mut game = BeanSplitting::default();
    counted_cases(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        game.reserve(count);
        let mut moves = game.winning_moves(&piles);
        if let Some(first) = moves.next() {
            print_numbers(first.map(|pile| pile as u64));
            print_numbers([1 + moves.count() as u64]);
        } else {
            print_line("-1 -1 -1\n0");
        }
    });
}
