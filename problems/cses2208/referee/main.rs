//! One coin from each chosen heap.

mod rules;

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
    const SMALL: &str = "up to 4 heaps of 1 to 6";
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
        heaps.len() <= 5 && piles::largest(heaps) <= 8
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(rules::OneFromEach);
        move |heaps| search.wins(heaps).map(Self::verdict)
    }

    /// Plays the strategy. The starter wins if it gives her a coin to take.
    fn outcome(heaps: &Self::Case) -> Outcome {
        let taken: u64 = heaps.iter().map(|heap| heap & 1).sum();
        (taken > 0).into()
    }

    fn settle(heaps: &Self::Case) -> Option<Self::Case> {
        Some(heaps.iter().map(|heap| heap.next_multiple_of(2)).collect())
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=4, 1..=6)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        // A file has room for several long cases. The longest ones are in `boundary`.
        let most = if size == Size::Heavy { 2000 } else { 10_000 };
        let count = size.count(random, 1..=most, 5);
        let sizes = size.values(random, 1..=TOP, 8);
        random.numbers(count, sizes)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST as usize, 1..=TOP)
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let one_odd = |before| runs(&[(before, TOP), (1, TOP - 1), (99 - before, TOP)]);
        vec![
            ("one-odd-heap", (0..100).map(one_odd).collect()),
            ("one-heap-each", (0..MOST).map(|below| vec![TOP - below]).collect()),
        ]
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
