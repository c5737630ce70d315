//! Sliding coins, counted.

use std::collections::HashMap;

use referee::literal::rules::SilverDollar;
use referee::prelude::*;

const LONGEST: u64 = 150_000;
const MOST: u64 = 50;
const REACH: u64 = 14;
const MODULUS: u64 = 1_000_000_009;

/// C(n, k) as a product, from which k! is cancelled before any remainder is taken.
fn binomial(n: u64, k: u64) -> u64 {
    let mut factors = (n + 1 - k..=n).collect_vec();
    for mut divisor in 2..=k {
        for factor in &mut factors {
            let common = (1..=divisor).rfind(|part| divisor % part + *factor % part == 0);
            let common = common.expect("1 divides both");
            (*factor, divisor) = (*factor / common, divisor / common);
        }
    }
    factors.into_iter().fold(1, |product, factor| product * factor % MODULUS)
}

/// Chooses the gaps' bits from the highest down, one gap at a time. The state is the number of
/// cells still to be shared, and whether the bit is set in an odd number of Nim piles.
fn lost_placements(empty: u64, coins: u64) -> u64 {
    let mut ways = HashMap::from([((empty, false), 1)]);
    for bit in (0..=empty.max(1).ilog2()).rev() {
        // Gap 0 lies to the right of the last coin.
        for gap in 0..=coins {
            for ((left, odd), count) in ways.clone() {
                if let Some(rest) = left.checked_sub(1 << bit) {
                    let entry = ways.entry((rest, odd ^ (gap % 2 == 1))).or_default();
                    *entry = (*entry + count) % MODULUS;
                }
            }
        }
        // The lower bits of all the gaps can hold only so much.
        ways.retain(|&(left, odd), _| !odd && left <= (coins + 1) * ((1 << bit) - 1));
    }
    ways.values().sum()
}

struct Problem;

impl Referee for Problem {
    /// The cells and the coins.
    type Case = [u64; 2];

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "strips of up to 14 cells";
    const HEAVY_CASES: usize = 1;

    /// The statement does not say that the coins fit on the strip. In generated files they do.
    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let cells = reader.number("the number of cells", 1..=LONGEST)?;
        Ok([cells, reader.number("the number of coins", 1..=MOST)?])
    }

    fn write(case: &Self::Case, writer: &mut Writer) {
        writer.line(case);
    }

    fn reaches(&[cells, coins]: &Self::Case) -> bool {
        cells <= REACH || cells <= 24 && coins <= 3
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(SilverDollar);
        move |&[cells, coins]| {
            let mut won = 0;
            for placement in (1..=cells).combinations(coins as usize) {
                won += u64::from(search.wins(&placement)?);
            }
            Ok(won.to_string())
        }
    }

    fn second_method(&[cells, coins]: &Self::Case) -> String {
        let won = |empty| binomial(cells, coins) + MODULUS - lost_placements(empty, coins);
        (cells.checked_sub(coins).map_or(0, won) % MODULUS).to_string()
    }

    fn small() -> Vec<Self::Case> {
        (1..=REACH).flat_map(|cells| (1..=cells).map(move |coins| [cells, coins])).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let coins = size.count(random, 1..=MOST, 3);
        match size {
            Size::Heavy => [LONGEST, MOST - 1],
            Size::Largest => [LONGEST - random.number(0..=99), coins],
            Size::Wide => [random.spread(coins..=LONGEST), coins],
            _ => [coins + size.value(random, 0..=LONGEST - coins, 21), coins],
        }
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = iproduct!([MOST, MOST + 1, LONGEST], [1, 2, MOST - 1, MOST]);
        ends.map(Into::into).chain([[1, 1]]).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        // Two piles can only just, or just not, have the bit 2^16.
        let highest_bit = vec![[(1 << 17) + 5, 5], [(1 << 17) + 4, 5]];
        // A difference of two remainders is negative about half the time.
        let remainders = (0..16).map(|_| [random.number(200..=2000), random.number(8..=20)]);
        vec![("highest-bit", highest_bit), ("remainders", remainders.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("coins", MOST, |size, _| growth::line([3000 * size, size]))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
