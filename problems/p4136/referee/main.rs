//! A walk on a square board, from a corner.

use referee::literal::rules::Geography;
use referee::prelude::*;
use referee::shapes::matching;

const TOP: u64 = 10_000;
const SEARCHED: u64 = 5;

struct Problem;

impl Referee for Problem {
    type Case = u64;

    const FRAMING: Framing = Framing::UntilZero;
    const WIN: &str = "Alice";
    const LOSS: Option<&str> = Some("Bob");
    const SMALL: &str = "boards up to 5 × 5";
    const HEAVY_CASES: usize = 10_000;

    fn read(reader: &mut Reader) -> Result<u64> {
        reader.number("the side of the board", 1..=TOP)
    }

    fn write(side: &u64, writer: &mut Writer) {
        writer.line([side]);
    }

    fn reaches(&side: &u64) -> bool {
        side <= SEARCHED
    }

    fn oracle() -> impl FnMut(&u64) -> Searched {
        let board = |side| Geography(matching::board(side, side, |_| true));
        let mut searches = (1..=SEARCHED as usize).map(board).map(Search::new).collect_vec();
        move |&side| searches[side as usize - 1].wins(&(0, 0)).map(Self::verdict)
    }

    /// The starter loses when the cells other than the corner pair up.
    fn settle(&side: &u64) -> Option<u64> {
        Some(side - (side * side - 1) % 2)
    }

    fn small() -> Vec<u64> {
        (1..=SEARCHED).collect()
    }

    fn any(random: &mut Random, size: Size) -> u64 {
        size.value(random, 1..=TOP, SEARCHED)
    }

    fn boundary(_: &mut Random) -> Vec<u64> {
        vec![1, 2, TOP - 1, TOP]
    }

    fn attacks(_: &mut Random) -> Attacks<u64> {
        vec![("every-side", (1..=TOP).collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| {
            growth::repeated(size, || growth::row(random, 1, TOP)) + "0\n"
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
