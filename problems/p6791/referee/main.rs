//! Misère Fibonacci Nim: how many piles the starter wins.

mod rules;

use referee::literal::rules::FibonacciPile;
use referee::prelude::*;
use rules::MisereFibonacci;

const TOP: u64 = 1_000_000_000_000_000_000;

/// How many numbers from 1 to `most` lack the Zeckendorf term 1. It is ⌊(most + 2) / φ⌋ − 1.
fn without_one(most: u64) -> u64 {
    // Consecutive Fibonacci numbers. Their ratio rounds as 1 / φ does, for all factors below them.
    let (smaller, larger) = (4_660_046_610_375_530_309, 7_540_113_804_746_346_429);
    ((most as u128 + 2) * smaller / larger) as u64 - 1
}

struct Problem;

impl Referee for Problem {
    /// The limit of the opening move, and the largest pile.
    type Case = [u64; 2];

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100_000);
    const MOST_BYTES: usize = usize::MAX;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "limits up to 25, and piles up to 60";
    const HEAVY_CASES: usize = 100_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        Ok([reader.number("the limit", 1..=TOP)?, reader.number("the largest pile", 1..=TOP)?])
    }

    fn write(case: &Self::Case, writer: &mut Writer) {
        writer.line(case);
    }

    fn reaches(&[_, largest]: &Self::Case) -> bool {
        largest <= 150
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(MisereFibonacci);
        // Entry n of a limit's list is the answer for the piles up to n.
        let mut lists = std::collections::HashMap::new();
        move |&[max_take, largest]| {
            let counts = lists.entry(max_take).or_insert_with(|| vec![0]);
            for stones in counts.len() as u64..=largest {
                let wins = search.wins(&FibonacciPile { stones, max_take })?;
                counts.push(counts[counts.len() - 1] + u64::from(wins));
            }
            Ok(counts[largest as usize].to_string())
        }
    }

    /// Sieves out the sums with the term 1, then those with 2, and on, by the golden ratio. It
    /// never writes a number as a Zeckendorf sum.
    fn second_method(&[limit, largest]: &Self::Case) -> String {
        let (mut lost, mut term, mut next) = (largest - 1, 1, 2);
        while term <= limit {
            (lost, term, next) = (without_one(lost), next, term + next);
        }
        (largest - 1 - lost).to_string()
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(1..=25, 1..=60).map(Into::into).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let largest = size.value(random, 1..=TOP, 150);
        [random.spread(1..=largest), largest]
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = [1, 2, 3, TOP - 1, TOP];
        iproduct!(ends, ends).map(Into::into).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let pairs = std::iter::successors(Some((2, 3)), |&(one, next)| Some((next, one + next)));
        let terms = pairs.map(|(term, _)| term).take_while(|&term| term < TOP).collect_vec();
        let cases = iproduct!(&terms, terms.iter().rev().step_by(5), 0..=1, 0..=2);
        let cases = cases.map(|(limit, largest, less, more)| [limit - less, largest + more]);
        vec![("beside-fibonacci", cases.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| {
            growth::counted(size, || growth::line([random.spread(1..=TOP), random.number(1..=TOP)]))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
