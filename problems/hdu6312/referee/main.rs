//! The divisor game. No start is lost.

use referee::literal::rules::Divisors;
use referee::prelude::*;

const TOP: u64 = 500;
const REACH: u64 = 24;

struct Problem;

impl Referee for Problem {
    type Case = u64;

    const FRAMING: Framing = Framing::UntilEnd;
    const MOST_CASES: Option<usize> = Some(10);
    const WIN: &str = "Yes";
    const LOSS: Option<&str> = Some("No");
    const SMALL: &str = "the numbers up to 24";
    const HEAVY_CASES: usize = 1_000_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.number("the largest number", 1..=TOP)
    }

    fn write(largest: &Self::Case, writer: &mut Writer) {
        writer.line([largest]);
    }

    fn reaches(&largest: &Self::Case) -> bool {
        largest <= REACH
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Divisors);
        move |&largest| {
            let start = Divisors::start(largest).expect("a number within reach");
            search.wins(&start).map(Self::verdict)
        }
    }

    /// By strategy stealing: if removing only the 1 does not win, the reply to it does.
    fn outcome(_: &Self::Case) -> Outcome {
        Outcome::Won
    }

    fn small() -> Vec<Self::Case> {
        (1..=REACH).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        size.value(random, 1..=TOP, REACH)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        vec![1, 2, TOP - 1, TOP]
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        vec![("every-number", (1..=TOP).collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| growth::row(random, size, 1 << 30))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
