//! Turning corners.

mod nimbers;

use referee::literal::rules::Corners;
use referee::prelude::*;

const MOST: u64 = 1000;
const TOP: u64 = 10_000;

struct Problem;

impl Referee for Problem {
    /// The lit cells.
    type Case = Vec<(u64, u64)>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100);
    const WIN: &str = "Have a try, lxhgww.";
    const LOSS: Option<&str> = Some("Don't waste your time.");
    const SMALL: &str = "any lights on a 3 × 4 grid";
    const HEAVY_CASES: usize = 100;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of lights", 1..=MOST)?;
        let lights = reader.pairs(count, "a coordinate", 1..=TOP)?;
        ensure!(lights.iter().all_unique(), "a light is given twice");
        Ok(lights)
    }

    fn write(lights: &Self::Case, writer: &mut Writer) {
        writer.line([lights.len()]);
        writer.pairs(lights);
    }

    fn reaches(lights: &Self::Case) -> bool {
        lights.iter().all(|&(x, y)| x.max(y) <= 4)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Corners);
        move |lights| search.wins(&lights.iter().copied().sorted().collect()).map(Self::verdict)
    }

    fn settle(lights: &Self::Case) -> Option<Self::Case> {
        let worth = |lights: &[(u64, u64)]| {
            piles::nim_sum(lights.iter().map(|&(x, y)| nimbers::product(x, y)))
        };
        if worth(lights) == 0 {
            return Some(lights.clone());
        }
        let kept = &lights[..lights.len().min(MOST as usize - 1)];
        let missing = Some(worth(kept)).filter(|&worth| worth > 0)?;
        let mut cells = (1..=TOP).map(|x| (x, nimbers::quotient(missing, x)));
        let light = cells.find(|&(x, y)| y <= x.max(4) && !kept.contains(&(x, y)))?;
        Some([kept, &[light]].concat())
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(1..=3, 1..=4).powerset().skip(1).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST, 8);
        let coordinates = size.values(random, 1..=TOP, 4.max(2 * count.isqrt()));
        let mut coordinate = || random.number(coordinates.clone());
        std::iter::repeat_with(|| (coordinate(), coordinate()))
            .unique()
            .take(count as usize)
            .collect()
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = [1, TOP - 1, TOP];
        let mut cases = iproduct!(ends, ends)
            .powerset()
            .skip(1)
            .filter(|lights| lights.len() <= 2)
            .collect_vec();
        cases.push((0..MOST).map(|step| (TOP - step, TOP)).collect());
        cases
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let bits = || (0..=TOP.ilog2()).map(|bit| 1 << bit);
        // The most bits, and so the most work for a product taken bit by bit.
        let dense =
            (0..20).map(|shift| iproduct!(8167..8192, 8152 - shift..8192 - shift).collect());
        let one_bit = (0..16).filter_map(|bit| {
            (1..=TOP)
                .map(|x| vec![(x, nimbers::quotient(1 << bit, x))])
                .find(|light| light[0].1 <= TOP)
        });
        vec![
            ("powers-of-two", rows(1..=1, iproduct!(bits(), bits()))),
            ("worth-one-bit", one_bit.collect()),
            ("many-bits", dense.collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("lights", 1000, |size, random| {
            growth::counted(100, || {
                format!("{size}\n")
                    + &random
                        .permutation(size)
                        .iter()
                        .map(|&x| growth::line([x, random.number(1..=10_000)]))
                        .join("")
            })
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
