//! Luogu P1247, Nim with a winning move. Xor a pile with the xor of all the piles. If the result is
//! smaller than the pile, reducing the pile to that size wins. O(n).

use common::io::{MAX_VALUE, number, print_line, print_numbers, single_case};
use common::nim_move;
use proconio::input;

const MAX_PILES: usize = 10_000_000;

fn main() {
    single_case(|source| {
        input! {
            from source,
            count: with number("the number of piles", 0..=MAX_PILES),
            mut piles: with number("a pile size", 0..=MAX_VALUE).times(count),
        }
        let Some((index, left)) = nim_move(&piles) else {
            return print_line("lose");
        };
        print_numbers([piles[index] - left, index as u64 + 1]);
        piles[index] = left;
        print_numbers(piles);
    });
}
