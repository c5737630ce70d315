//! POJ 2311, cutting paper. Whoever cuts off a strip one cell wide loses, so forbid such cuts. The
//! pieces are then a sum of games. The table of SG values takes O(200³), and each case O(1).

use common::io::{cases_until_end, number, print_line};
use common::{Grundy, mex};
use proconio::input;

const MAX_SIDE: usize = 200;

/// The SG value of each sheet, as `values[width][height]`. Every side is at least 2.
fn sheet_values() -> Vec<Vec<Grundy>> {
    let mut values = vec![vec![0; MAX_SIDE + 1]; MAX_SIDE + 1];
    for width in 2..=MAX_SIDE {
        for height in 2..=width {
            // `part` is the smaller part of the side that is cut.
            let down =
                (2..=width / 2).map(|part| values[part][height] ^ values[width - part][height]);
            let across =
                (2..=height / 2).map(|part| values[width][part] ^ values[width][height - part]);
            let value = mex(down.chain(across));
            // Turning a sheet does not change its value.
            values[width][height] = value;
            values[height][width] = value;
        }
    }
    values
}

fn main() {
    let values = sheet_values();
    cases_until_end(|source| {
        input! {
            from source,
            width: with number("a width", 2..=MAX_SIDE),
            height: with number("a height", 2..=MAX_SIDE),
        }
        print_line(if values[width][height] == 0 { "LOSE" } else { "WIN" });
    });
}
