//! End-Nim.

use referee::literal::rules::EndNim;
use referee::prelude::*;

const MOST: u64 = 1000;
const TOP: u64 = 1_000_000_000;

/// The length of the run at an end, plus 1 if a smaller pile follows it.
fn run<'a>(mut inwards: impl Iterator<Item = &'a u64>, end: u64) -> Option<usize> {
    let (length, &next) = inwards.find_position(|&&pile| pile != end)?;
    Some(length + usize::from(next < end))
}

fn is_lost(piles: &[u64]) -> bool {
    let (first, last) = (piles[0], piles[piles.len() - 1]);
    match (run(piles.iter(), first), run(piles.iter().rev(), last)) {
        (Some(left), Some(right)) => first + right as u64 % 2 == last + left as u64 % 2,
        _ => piles.len().is_multiple_of(2),
    }
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(10);
    const WIN: &str = "1";
    const LOSS: Option<&str> = Some("0");
    const SMALL: &str = "up to 5 piles of 1 to 4";
    const HEAVY_CASES: usize = 10;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 1..=TOP)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        piles.len() as u64 * piles::largest(piles) <= 40
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(EndNim);
        move |piles| search.wins(piles).map(Self::verdict)
    }

    fn settle(piles: &Self::Case) -> Option<Self::Case> {
        let (&first, &last) = piles.first().zip(piles.last())?;
        let firsts =
            [first, last - 1, last, last + 1].into_iter().filter(|pile| (1..=TOP).contains(pile));
        firsts.map(|first| [&[first], &piles[1..]].concat()).find(|piles| is_lost(piles))
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=5, 1..=4)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST, 8);
        let top = size.value(random, 1..=TOP, 5).max(3);
        // Only piles of nearly one size interact.
        let window = if random.one_in(4) { top - 1 } else { random.number(1..=2) };
        random.numbers(count, top - window..=top)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let mut cases = piles::ends(MOST as usize, 1..=TOP);
        cases.extend([vec![TOP; MOST as usize - 1], (1..=MOST).collect()]);
        cases
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let long_runs = (0..30).map(|_| {
            let [left, middle, right] = [(); 3].map(|()| random.number(TOP - 2..=TOP));
            let lengths = [(); 2].map(|()| random.number(490..=499) as usize);
            runs(&[(lengths[0], left), (2, middle), (lengths[1], right)])
        });
        let long_runs = long_runs.collect();
        let far_apart = (8..30).step_by(3).map(|bit| vec![5, 5 + (1 << bit)]);
        vec![
            ("long-runs", long_runs),
            ("near-the-top", rows(3..=4, TOP - 2..=TOP)),
            ("one-bit", far_apart.collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 1000, |size, random| {
            growth::counted(100, || growth::list(random, size, 1_000_000_000))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
