//! The last number in a row.

mod rules;

use referee::prelude::*;

const MOST: u64 = 300_000;
const TOP: u64 = 1_000_000_000;

/// Entry t is the largest value that has at least t others on each side.
fn inner_maxima(values: &[u64]) -> Vec<u64> {
    let mut maxima = vec![0; values.len() / 2 + 2];
    for (at, &value) in values.iter().enumerate() {
        let depth = at.min(values.len() - 1 - at);
        maxima[depth] = maxima[depth].max(value);
    }
    for depth in (1..maxima.len()).rev() {
        maxima[depth - 1] = maxima[depth - 1].max(maxima[depth]);
    }
    maxima
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 6 numbers of 1 to 3";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 1..=TOP)
    }

    fn write(row: &Self::Case, writer: &mut Writer) {
        writer.piles(row);
    }

    fn reaches(row: &Self::Case) -> bool {
        row.len() <= 16
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = rules::Carrots::default();
        move |row| Ok((0..row.len()).map(|early| search.result(row, early, true)).join(" "))
    }

    /// Looks at no single stretch. For an even length the starter gets any number that is far
    /// enough from the ends, and for an odd length the smaller of any such pair of neighbours.
    fn second_method(row: &Self::Case) -> String {
        let singles = inner_maxima(row);
        let pairs = inner_maxima(&row.windows(2).map(|pair| pair[0].min(pair[1])).collect_vec());
        let result = |length: usize| match length {
            1 => singles[0],
            _ if length.is_multiple_of(2) => singles[length / 2 - 1],
            _ => pairs[length / 2 - 1],
        };
        (1..=row.len()).rev().map(result).join(" ")
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=6, 1..=3)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let most = if matches!(size, Size::Mixed | Size::Long) { MOST / 10 } else { MOST };
        let (count, values) = (size.count(random, 1..=most, 12), size.values(random, 1..=TOP, 9));
        random.numbers(count, values)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let mut cases = rows(1..=3, [1, TOP].into_iter());
        cases.push(vec![TOP; MOST as usize]);
        cases
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        // In a random row the answers soon stop changing. In a valley they keep rising.
        let valley = |count: u64| {
            (0..count).map(|at| 3000 * count.abs_diff(2 * at) + random.number(1..=9999)).collect()
        };
        let lone_peaks = |count: u64| (0..count).map(|at| 1 + at % 2 * (TOP - at)).collect();
        vec![
            ("valley", [15, 16, 1000, MOST - 1].map(valley).into()),
            ("lone-peaks", [15, 16, 1000, 1001].map(lone_peaks).into()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("numbers", MOST, |size, random| growth::list(random, size, TOP))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
