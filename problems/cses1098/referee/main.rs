//! Nim with at most three sticks a move.

use referee::literal::rules::Subtraction;
use referee::prelude::*;

/// The most heaps in a case, and also in a whole file.
const MOST: u64 = 200_000;
const TOP: u64 = 1_000_000_000;

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(200_000);
    const MOST_BYTES: usize = usize::MAX;
    const WIN: &str = "first";
    const LOSS: Option<&str> = Some("second");
    const SMALL: &str = "up to 3 heaps of 1 to 10";
    const HEAVY_CASES: usize = 100;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 1..=TOP)
    }

    fn write(heaps: &Self::Case, writer: &mut Writer) {
        writer.piles(heaps);
    }

    fn fit_together(cases: &[Self::Case]) -> Result<()> {
        let total: usize = cases.iter().map(Vec::len).sum();
        ensure!(total <= MOST as usize, "the cases have more than {MOST} heaps in all");
        Ok(())
    }

    fn reaches(heaps: &Self::Case) -> bool {
        piles::is_small(heaps)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Subtraction { set: vec![1, 2, 3] });
        move |heaps| search.wins(heaps).map(Self::verdict)
    }

    /// Uses no xor. A lost row has the remainders 1, 2 and 3 all an even, or all an odd, number of times.
    fn outcome(heaps: &Self::Case) -> Outcome {
        let count = |remainder| heaps.iter().filter(|&heap| heap % 4 == remainder).count();
        let is_lost = (1..=3).map(|remainder| count(remainder) % 2).all_equal();
        (!is_lost).into()
    }

    fn settle(heaps: &Self::Case) -> Option<Self::Case> {
        let mut settled = heaps.clone();
        settled[0] = match heaps[0] ^ (piles::nim_sum(heaps.clone()) % 4) {
            0 => 4,
            heap if heap > TOP => heap - 4,
            heap => heap,
        };
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=3, 1..=10)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        // A file has room for several long cases. The longest ones are in `boundary`.
        let most = if size == Size::Heavy { 2000 } else { 10_000 };
        piles::any(random, size, most, 1..=TOP)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST as usize, 1..=TOP)
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        vec![("one-heap-each", (0..MOST).map(|below| vec![TOP - below]).collect())]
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
