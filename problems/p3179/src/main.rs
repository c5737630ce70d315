//! Luogu P3179, turning multiples. Each white cell x is an independent game, whose SG value depends
//! only on the quotient ⌊n/x⌋. There are about 2√n quotients, and their values take O(n^(3/4)).

use common::io::{MAX_VALUE, number, print_line, reject, single_case};
use common::{Grundy, nim_sum};
use proconio::input;

const MAX_CELLS: usize = 10_000_000_000;
const MAX_WHITE_CELLS: usize = 10_000_000;

/// The SG value for each quotient ⌊cells/x⌋.
struct QuotientValues {
    cells: usize,
    /// The values for the quotients up to √cells, indexed by the quotient.
    small: Vec<u32>,
    /// The values for the other quotients, indexed by x.
    large: Vec<u32>,
}

impl QuotientValues {
    fn new(cells: usize) -> Self {
        let root = cells.isqrt();
        let mut table = Self { cells, small: vec![0; root + 1], large: vec![0; root + 1] };
        // A power of two above every value so far, and so above every xor of them.
        let mut bound = 1;
        for quotient in (1..=root).chain((1..=root).rev().map(|x| cells / x)) {
            let value = table.mex_of_moves(quotient, bound);
            bound = bound.max((value as usize + 1).next_power_of_two());
            if quotient <= root {
                table.small[quotient] = value;
            } else {
                table.large[cells / quotient] = value;
            }
        }
        table
    }

    fn of(&self, quotient: usize) -> u32 {
        self.small.get(quotient).copied().unwrap_or_else(|| self.large[self.cells / quotient])
    }

    /// Turning x, 2x, …, kx leaves the cells with the quotients `quotient / 2` to `quotient / k`.
    fn mex_of_moves(&self, quotient: usize, bound: usize) -> u32 {
        let mut reached = vec![false; bound];
        reached[0] = true;
        let mut turned = 0;
        let mut last = quotient.isqrt();
        for multiple in 2..last + 1 {
            turned ^= self.of(quotient / multiple);
            reached[turned as usize] = true;
        }
        // The later multiples come in runs that share a quotient. Equal values cancel in pairs.
        for shared in (1..quotient / (last + 1) + 1).rev() {
            let (value, run_end) = (self.small[shared], quotient / shared);
            reached[(turned ^ value) as usize] = true;
            turned ^= value * ((run_end - last) % 2) as u32;
            last = run_end;
        }
        reached.iter().take_while(|&&found| found).count() as u32
    }
}

fn main() {
    single_case(|source| {
        input! {
            from &mut *source,
            cells: with number("the number of cells", 1..=MAX_CELLS),
            queries: with number("the number of queries", 0..=MAX_VALUE),
        }
        let values = QuotientValues::new(cells);
        for _ in 0..queries {
            input! {
                from &mut *source,
                count: with number("the number of white cells", 0..=cells.min(MAX_WHITE_CELLS)),
                mut white: with number("a cell", 1..=cells).times(count),
            }
            white.sort_unstable();
            if let Some(pair) = white.windows(2).find(|pair| pair[0] == pair[1]) {
                reject("different cells", format!("{} twice", pair[0]));
            }
            let grundy = nim_sum(white.iter().map(|cell| Grundy::from(values.of(cells / cell))));
            print_line(if grundy == 0 { "No" } else { "Yes" });
        }
    });
}
