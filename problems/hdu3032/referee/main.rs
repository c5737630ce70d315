//! Lasker's Nim.

use referee::literal::rules::Octal;
use referee::prelude::*;

const MOST: u64 = 1_000_000;
const TOP: u64 = (1 << 31) - 1;
/// The most objects in a position that is searched.
const SEARCHED: u64 = 24;

/// Exchanges the last two numbers of each block of four. This turns a heap into its SG value, and
/// also a value into its heap.
fn exchanged(number: u64) -> u64 {
    let before = number - 1;
    before / 4 * 4 + [1, 2, 4, 3][before as usize % 4]
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100);
    // The statement allows a gigabyte. This is enough for its largest case.
    const MOST_BYTES: usize = 12_000_000;
    const WIN: &str = "Alice";
    const LOSS: Option<&str> = Some("Bob");
    const SMALL: &str = "up to 4 heaps, with up to 14 objects in all";
    const HEAVY_CASES: usize = 2;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 1..=TOP)
    }

    fn write(heaps: &Self::Case, writer: &mut Writer) {
        writer.piles(heaps);
    }

    fn reaches(heaps: &Self::Case) -> bool {
        heaps.iter().sum::<u64>() <= SEARCHED
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        // In the octal game 4.333..., a move splits a heap, or takes any number without splitting.
        let digits = [vec![4], vec![3; SEARCHED as usize]].concat();
        let mut search = Search::new(Octal { digits });
        move |heaps| search.wins(heaps).map(Self::verdict)
    }

    fn settle(heaps: &Self::Case) -> Option<Self::Case> {
        let values = heaps.iter().copied().map(exchanged).collect_vec();
        let lost = piles::settle_nim(&values).into_iter().filter(|&value| value > 0);
        let settled = lost.map(exchanged).collect_vec();
        let is_valid = (1..=TOP).contains(&piles::largest(&settled));
        is_valid.then_some(settled)
    }

    fn small() -> Vec<Self::Case> {
        let mut cases = rows(1..=4, 1..=14);
        cases.retain(|heaps| heaps.iter().sum::<u64>() <= 14);
        cases
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        if size == Size::Heavy {
            return random.numbers(MOST, 1..=1_000_000_000);
        }
        // A file has room for many long cases. The longest one is in `boundary`.
        let count = size.count(random, 1..=2000, 4);
        let sizes = size.values(random, 1..=TOP, (SEARCHED / count).max(4));
        random.numbers(count, sizes)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let mut cases = piles::ends(1000, 1..=TOP);
        cases.push(vec![TOP; MOST as usize]);
        cases
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let mut attacks = piles::nim_attacks(TOP);
        // The heap 4k + 3 is worth 4k + 4, and adding that 1 can carry through every bit.
        let long_carry = |bit: u32| vec![(1 << bit) - 1, (1 << bit) + 1, 1];
        attacks.push(("long-carry", (2..=30).map(long_carry).collect()));
        attacks
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("heaps", MOST, |size, random| {
            growth::counted(1, || growth::list(random, size, TOP))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
