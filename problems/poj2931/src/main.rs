//! POJ 2931, comparing towers: each tower is a Blue-Red Hackenbush stalk, and so a number. The answer
//! is yes exactly when the first set has at least the total of the second. O(cubes) per case.

use common::io::{Input, counted_cases, number, print_line, reject, word};
use proconio::input;

const MAX_HEIGHT: usize = 50;
/// One whole move. The top cube of a tower can be worth 2^-49 of this, so all values are integers.
const ONE: i64 = 1 << (MAX_HEIGHT - 1);

/// The value for White. Each cube counts 1 until the colour first changes. From there on, each cube
/// counts half as much as the one below it.
fn tower_value(cubes: &[char]) -> i64 {
    let mut value = 0;
    let mut weight = ONE;
    for &cube in cubes {
        if weight < ONE || cube != cubes[0] {
            weight /= 2;
        }
        value += if cube == 'W' { weight } else { -weight };
    }
    value
}

/// Reads a set of three towers, and adds up their values.
fn read_total(source: &mut Input) -> i64 {
    input! { from &mut *source, heights: with number("a height", 0..=MAX_HEIGHT).times(3) }
    let mut total = 0;
    for height in heights {
        input! { from &mut *source, cubes: [char; height] }
        if let Some(cube) = cubes.iter().find(|cube| !matches!(cube, 'W' | 'B')) {
            reject("`W` or `B`", format!("`{cube}`"));
        }
        total += tower_value(&cubes);
    }
    total
}

fn main() {
    counted_cases(|source| {
        input! { from &mut *source, _heading: with word("the word `Test`", 4), case: u64 }
        let first = read_total(source);
        let second = read_total(source);
        let answer = if first >= second { "Yes" } else { "No" };
        print_line(format_args!("Test {case}: {answer}"));
    });
}
