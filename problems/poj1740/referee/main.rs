//! Discard and share. No pile is empty: right programs differ on empty ones.

use referee::literal::rules::DiscardAndShare;
use referee::prelude::*;

const MOST: u64 = 10;
const TOP: u64 = 100;

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::UntilZero;
    const WIN: &str = "1";
    const LOSS: Option<&str> = Some("0");
    const SMALL: &str = "up to 5 piles of 1 to 4";
    const HEAVY_CASES: usize = 200_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 1..=TOP)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        piles.len() <= 6 && piles.iter().sum::<u64>() <= 20
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(DiscardAndShare);
        move |piles| search.wins(piles).map(Self::verdict)
    }

    fn settle(piles: &Self::Case) -> Option<Self::Case> {
        let mut settled = piles[..piles.len() / 2 * 2].to_vec();
        for (smaller, larger) in settled.iter_mut().sorted().tuples() {
            *larger = *smaller;
        }
        (!settled.is_empty()).then_some(settled)
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=5, 1..=4)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST, 6);
        let sizes = size.values(random, 1..=TOP, (20 / count).min(8));
        random.numbers(count, sizes)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST as usize, 1..=TOP)
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let mut beside_pairs = |core: fn(u64, u64) -> Vec<u64>| {
            let case = |_| {
                let pairs = random.number(0..=2);
                let pairs = random.numbers(pairs, 1..=TOP).repeat(2);
                let core = core(random.number(1..=15), random.number(16..=31));
                random.shuffled([pairs, core].concat())
            };
            (0..50).map(case).collect()
        };
        vec![
            ("zero-nim-sum", beside_pairs(|low, high| vec![low, high, low + 32, high + 32])),
            ("equal-sums", beside_pairs(|low, high| vec![low, low + 1, high, high + 1])),
            ("odd-repeats", beside_pairs(|low, high| runs(&[(3, low), (3, high)]))),
            ("four-equal", beside_pairs(|low, _| vec![low; 4])),
            ("apart-by-a-word", beside_pairs(|low, high| vec![low, low + 32 * (1 + high % 2)])),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 10, |size, random| {
            growth::repeated(20_000, || growth::list(random, size, 1000))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
