//! Luogu P3179, turning multiples. Each white cell x is an independent game, whose SG value depends
//! only on the quotient ⌊n/x⌋. There are about 2√n quotients, and their values take O(n^(3/4)).

use common::io::{number, print_line, reject, single_case};
use common::{Grundy, mex, nim_sum};
use proconio::input;

/// The SG value for each quotient ⌊n/x⌋.
struct QuotientValues {
    n: usize,
    /// The values for the quotients up to √n, indexed by the quotient.
    small: Vec<Grundy>,
    /// The values for the other quotients, indexed by x.
    large: Vec<Grundy>,
}

impl QuotientValues {
    fn new(n: usize) -> Self {
        let root = n.isqrt();
        let mut values = Self { n, small: vec![0; root + 1], large: vec![0; root + 1] };
        // A value needs only smaller quotients, so both loops go from small quotients to large.
        for quotient in 1..=root {
            values.small[quotient] = mex(values.options(quotient));
        }
        for x in (1..=root).rev() {
            values.large[x] = mex(values.options(n / x));
        }
        values
    }

    fn of(&self, quotient: usize) -> Grundy {
        if quotient < self.small.len() {
            self.small[quotient]
        } else {
            self.large[self.n / quotient]
        }
    }

    /// The values that one move can reach. Turning x, 2x, …, kx leaves the white cells with the
    /// quotients `quotient / 2` to `quotient / k`.
    fn options(&self, quotient: usize) -> Vec<Grundy> {
        let root = quotient.isqrt();
        let mut turned = 0;
        let mut options = vec![turned];
        for k in 2..=root {
            turned ^= self.of(quotient / k);
            options.push(turned);
        }
        // The larger k come in runs that share a quotient. Equal values cancel in pairs.
        let mut previous_end = root;
        for shared in (1..=quotient / (root + 1)).rev() {
            let run_end = quotient / shared;
            let value = self.small[shared];
            options.push(turned ^ value);
            if (run_end - previous_end) % 2 == 1 {
                turned ^= value;
            }
            previous_end = run_end;
        }
        options
    }
}

fn main() {
    single_case(|source| {
        input! {
            from &mut *source,
            n: with number("the number of cells", 1..=10_000_000_000),
            queries: u64,
        }
        let values = QuotientValues::new(n);
        for _ in 0..queries {
            input! {
                from &mut *source,
                count: with number("the number of white cells", 0..=10_000_000),
                mut white: with number("a cell", 1..=n).times(count),
            }
            // A cell that is listed twice would cancel itself.
            white.sort_unstable();
            if let Some(pair) = white.windows(2).find(|pair| pair[0] == pair[1]) {
                reject("different cells", format!("{} twice", pair[0]));
            }
            let sum = nim_sum(white.iter().map(|cell| values.of(n / cell)));
            print_line(if sum == 0 { "No" } else { "Yes" });
        }
    });
}
