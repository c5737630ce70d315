//! Take 1 or a prime.

use referee::literal::rules::Primes;
use referee::prelude::*;
use referee::shapes::sequences::powers;

const TOP: u64 = 50_000_000;
/// Its multiples are lost.
const PERIOD: u64 = 4;

struct Problem;

impl Referee for Problem {
    type Case = u64;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100_000);
    const WIN: &str = "October wins!";
    const LOSS: Option<&str> = Some("Roy wins!");
    const SMALL: &str = "piles of 1 to 1,000";
    const HEAVY_CASES: usize = 1_000_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.number("the pile", 1..=TOP)
    }

    fn write(stones: &Self::Case, writer: &mut Writer) {
        writer.line([stones]);
    }

    fn reaches(&stones: &Self::Case) -> bool {
        stones <= 1000
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Primes { powers: false });
        move |stones| search.wins(stones).map(Self::verdict)
    }

    fn settle(&stones: &Self::Case) -> Option<Self::Case> {
        Some(PERIOD.max(stones - stones % PERIOD))
    }

    fn small() -> Vec<Self::Case> {
        (1..=1000).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        size.value(random, 1..=TOP, 500)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        (1..=12).chain(TOP - 12..=TOP).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        vec![("powers", powers(TOP))]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| growth::list(random, size, 50_000_000))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
