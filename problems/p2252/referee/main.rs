//! Wythoff's game.

use referee::literal::rules::Wythoff;
use referee::prelude::*;
use referee::shapes::sequences::sums;

const TOP: u64 = 1_000_000_000;

/// The smaller pile of the lost pair with this difference, by Zeckendorf's numerals.
fn smaller_pile(difference: u64) -> u64 {
    let Some(mut rest) = difference.checked_sub(1) else { return 0 };
    let mut shifted = 0;
    for (next, number) in sums(1, 2).into_iter().rev().tuple_windows() {
        if number <= rest {
            rest -= number;
            shifted += next;
        }
    }
    shifted + 1
}

struct Problem;

impl Referee for Problem {
    type Case = (u64, u64);

    const FRAMING: Framing = Framing::Single;
    const WIN: &str = "1";
    const LOSS: Option<&str> = Some("0");
    const SMALL: &str = "two piles of 0 to 31";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        Ok((reader.number("a pile size", 0..=TOP)?, reader.number("a pile size", 0..=TOP)?))
    }

    fn write(&pair: &Self::Case, writer: &mut Writer) {
        writer.pairs(&[pair]);
    }

    fn reaches(&(one, other): &Self::Case) -> bool {
        one.max(other) <= 100
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Wythoff);
        move |piles| search.wins(piles).map(Self::verdict)
    }

    fn settle(&(one, other): &Self::Case) -> Option<Self::Case> {
        let smaller = smaller_pile(one.abs_diff(other));
        let larger = smaller + one.abs_diff(other);
        (larger <= TOP).then_some(if one < other { (smaller, larger) } else { (larger, smaller) })
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(0..=31, 0..=31).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let sizes = size.values(random, 0..=TOP, 100);
        (random.number(sizes.clone()), random.number(sizes))
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let mut cases = iproduct!([0, 1, TOP - 1, TOP], [0, 1, TOP - 1, TOP]).collect_vec();
        // The difference of the largest lost pair.
        cases.push((TOP, TOP - 381_966_011));
        cases
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        // These differences, times the golden ratio, come closest to whole numbers.
        let mut beside_lost = |differences: Vec<u64>, count| {
            let fitting =
                differences.into_iter().rev().filter(|&gap| smaller_pile(gap) + gap < TOP);
            let pairs = fitting.take(count).flat_map(|gap| {
                [smaller_pile(gap) - 1, smaller_pile(gap) + 1].map(|pile| (pile, pile + gap))
            });
            pairs
                .map(|(one, other)| if random.one_in(2) { (one, other) } else { (other, one) })
                .collect()
        };
        vec![
            ("fibonacci-differences", beside_lost(sums(1, 2), 12)),
            ("doubled-fibonacci-differences", beside_lost(sums(2, 4), 4)),
            ("lucas-differences", beside_lost(sums(1, 3), 4)),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("stones", 1_000_000_000, |size, random| growth::row(random, 2, size))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
