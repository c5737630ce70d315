//! UVa 1378, bean splitting. Each stone is an independent game, and a move wins if it makes the xor
//! of their SG values 0. O(n²) per case, after building a table in O(n³).

use common::BeanSplitting;
use common::io::{
    MAX_VALUE, cases_until_zero, number, print, print_line, print_number, print_numbers,
};
use proconio::input;

const MAX_PILES: usize = 500;

fn main() {
    let mut game = BeanSplitting::default();
    let mut case = 0;
    cases_until_zero(|source| {
        input! {
            from source,
            count: with number("the number of piles", 1..=MAX_PILES),
            piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        game.reserve(count);
        case += 1;
        print("Game ");
        print_number(case);
        print(": ");
        let first_win = game.winning_moves(&piles).next();
        match first_win {
            Some(first) => print_numbers(first.map(|pile| pile as u64)),
            None => print_line("-1 -1 -1"),
        }
    });
}
