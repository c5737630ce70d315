//! Tokens on a strip.

use referee::literal::rules::Strip;
use referee::prelude::*;

const MOST: u64 = 1000;
const TOP: u64 = 1000;

struct Problem;

impl Referee for Problem {
    /// The cells of the tokens.
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::UntilZero;
    const WIN: &str = "Rabbit Win!";
    const LOSS: Option<&str> = Some("Grass Win!");
    const SMALL: &str = "up to 4 tokens on cells 0 to 7";
    const HEAVY_CASES: usize = 2_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of tokens", 1..=MOST)?;
        reader.numbers(count, "a cell", 0..=TOP)
    }

    fn write(cells: &Self::Case, writer: &mut Writer) {
        writer.piles(cells);
    }

    fn reaches(cells: &Self::Case) -> bool {
        piles::is_small(cells)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Strip);
        move |cells| search.wins(cells).map(Self::verdict)
    }

    fn settle(cells: &Self::Case) -> Option<Self::Case> {
        Some(piles::settle_nim(cells))
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=4, 0..=7)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        piles::any(random, size, MOST, 0..=TOP)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST as usize, 0..=TOP)
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let mut attacks = piles::nim_attacks(TOP);
        attacks.push(("no-shared-cell", vec![(1..=TOP).collect(), (0..TOP).rev().collect()]));
        attacks
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("tokens", 1000, |size, random| {
            growth::repeated(200, || growth::list(random, size, 1000))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
