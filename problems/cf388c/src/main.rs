//! Codeforces 388C, cards from the top and the bottom. Each player gets their own half of each
//! pile. They take the middle cards of the odd piles in turn, largest first. O(cards + n log n).

use common::io::{number, print_line, single_case};
use proconio::input;

const MAX_PILES: usize = 10_000;
const MAX_CARDS: usize = 1_000;
const MAX_CARD: u64 = 1_000_000_000;

/// The totals of the first player, who takes from the top, and of the second player.
fn totals(piles: &[Vec<u64>]) -> [u64; 2] {
    let mut totals = [0, 0];
    let mut middles = Vec::new();
    for pile in piles {
        let (top, rest) = pile.split_at(pile.len() / 2);
        let (middle, bottom) = rest.split_at(pile.len() % 2);
        totals[0] += top.iter().sum::<u64>();
        totals[1] += bottom.iter().sum::<u64>();
        middles.extend_from_slice(middle);
    }
    middles.sort_unstable();
    for (turn, card) in middles.into_iter().rev().enumerate() {
        totals[turn % 2] += card;
    }
    totals
}

fn main() {
    single_case(|source| {
        input! { from &mut *source, count: with number("the number of piles", 1..=MAX_PILES) }
        let mut piles = Vec::new();
        for _ in 0..count {
            input! {
                from &mut *source,
                size: with number("the number of cards", 1..=MAX_CARDS),
                cards: with number("a card", 0..=MAX_CARD).times(size),
            }
            piles.push(cards);
        }
        let [first, second] = totals(&piles);
        print_line(format!("{first} {second}"));
    });
}
