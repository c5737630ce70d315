//! E&D: discard one pile of a pair, and split the other.

use referee::literal::rules::DiscardAndSplit;
use referee::prelude::*;

const MOST_PAIRS: u64 = 10_000;
const TOP: u64 = 2_000_000_000;

fn value(&(one, other): &(u64, u64)) -> u64 {
    ((one - 1) | (other - 1)).trailing_ones().into()
}

/// A random pair worth `value`, which is at most 30. Uniform pairs are seldom worth much.
fn pair_worth(random: &mut Random, value: u64) -> (u64, u64) {
    let low_bits = (1 << value) - 1;
    let mut high_bits = || random.number(0..=(TOP - 1 - low_bits) >> (value + 1)) << (value + 1);
    let (one, other) = (high_bits(), high_bits());
    let share = random.number(0..=low_bits);
    (one + share + 1, other + ((low_bits ^ share) | random.number(0..=low_bits)) + 1)
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<(u64, u64)>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(20);
    const WIN: &str = "YES";
    const LOSS: Option<&str> = Some("NO");
    const SMALL: &str = "up to 2 pairs of piles of 1 to 6";
    const HEAVY_CASES: usize = 50;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of piles", 2..=2 * MOST_PAIRS)?;
        ensure!(count.is_multiple_of(2), "the number of piles is odd");
        reader.pairs(count / 2, "a pile size", 1..=TOP)
    }

    fn write(pairs: &Self::Case, writer: &mut Writer) {
        writer.piles(&pairs.iter().flat_map(|&(one, other)| [one, other]).collect_vec());
    }

    fn reaches(pairs: &Self::Case) -> bool {
        pairs.len() <= 3 && pairs.iter().all(|&(one, other)| one.max(other) <= 8)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(DiscardAndSplit);
        move |pairs| search.wins(pairs).map(Self::verdict)
    }

    fn settle(pairs: &Self::Case) -> Option<Self::Case> {
        let mut settled = pairs.clone();
        if let Some((index, value)) = piles::winning_move(&pairs.iter().map(value).collect_vec()) {
            let lowered = |pile: u64| ((pile - 1) & !(1 << value)) + 1;
            settled[index] = (lowered(pairs[index].0), lowered(pairs[index].1));
        }
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=2, iproduct!(1..=6, 1..=6))
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST_PAIRS, 3);
        let sizes = size.values(random, 1..=TOP, 8);
        let pair = |_| {
            if *sizes.end() == TOP && random.one_in(2) {
                let value = random.number(0..=30);
                pair_worth(random, value)
            } else {
                (random.number(sizes.clone()), random.number(sizes.clone()))
            }
        };
        (0..count).map(pair).collect()
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = [1, 2, TOP - 1, TOP];
        let mut cases = rows(1..=1, iproduct!(ends, ends));
        cases.extend([(1, 1), (TOP, TOP)].map(|pair| vec![pair; MOST_PAIRS as usize]));
        cases
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let each_value =
            (0..=30).map(|value| vec![pair_worth(random, value), (1, 1 << value)]).collect();
        let worth_31 = (1 << 30, (1 << 30) + 1);
        let largest_value = vec![
            vec![worth_31],
            vec![worth_31, (1, 1 << 30)],
            vec![worth_31, (1 << 16, 1), (1, 1 << 15)],
        ];
        let slow = vec![(1 << 30, 1 << 30); MOST_PAIRS as usize];
        vec![("each-value", each_value), ("worth-31", largest_value), ("many-halvings", vec![slow])]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 20_000, |size, random| {
            growth::counted(10, || growth::list(random, size, 2_000_000_000))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
