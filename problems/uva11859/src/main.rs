//! UVa 11859, the division game: a row is a Nim pile with one stone for each of its prime factors.
//! O(nm) per case, after a sieve up to the largest entry.

use common::io::{counted_cases, number, print, print_line, print_number};
use common::nim_sum;
use proconio::input;

const MAX_SIDE: usize = 10_000;
const MAX_ENTRY: usize = 1_000_000;

/// How many prime factors each number has, with repeats counted.
#[derive(Default)]
struct FactorCounts(Vec<u8>);

impl FactorCounts {
    #[cold]
    fn below(limit: usize) -> Self {
        let mut counts = vec![0; limit];
        for candidate in 2..limit {
            if counts[candidate] == 0 {
                // `counts[cofactor]` may be too low now. Its largest prime corrects both later.
                for (cofactor, multiple) in (1..).zip((candidate..limit).step_by(candidate)) {
                    counts[multiple] = counts[cofactor] + 1;
                }
            }
        }
        Self(counts)
    }

    /// The count for `entry`. It builds a larger table first if `entry` is beyond the current one.
    fn of(&mut self, entry: usize) -> u64 {
        if entry >= self.0.len() {
            *self = Self::below((entry + 1).next_power_of_two());
        }
        u64::from(self.0[entry])
    }
}

fn main() {
    let mut factors = FactorCounts::default();
    let mut case = 0;
    counted_cases(|source| {
        input! {
            from &mut *source,
            rows: with number("the number of rows", 1..=MAX_SIDE),
            columns: with number("the number of columns", 1..=MAX_SIDE),
        }
        let grundy = nim_sum((0..rows).map(|_| {
            input! { from &mut *source, row: with number("an entry", 1..=MAX_ENTRY).times(columns) }
            row.into_iter().map(|entry| factors.of(entry)).sum()
        }));
        case += 1;
        print("Case #");
        print_number(case);
        print_line(if grundy == 0 { ": NO" } else { ": YES" });
    });
}
