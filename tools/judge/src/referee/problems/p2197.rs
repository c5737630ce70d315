//! Nim.

use literal::rules::Nim;

use super::prelude::*;

const MOST: u64 = 10_000;
const TOP: u64 = 10_000;

pub struct Problem;

impl Statement for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted(10);
    const WIN: &str = "Yes";
    const LOSS: Option<&str> = Some("No");
    const SMALL: &str = "up to 3 piles of 0 to 9";
    const HEAVY_CASES: usize = 200;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 0..=TOP)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        piles::is_small(piles)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Answer {
        let mut search = Search::new(Nim);
        move |piles| search.wins(piles).map(Self::verdict)
    }

    fn settle(piles: &Self::Case) -> Option<Self::Case> {
        Some(piles::settle_nim(piles))
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=3, 0..=9)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        piles::any(random, size, MOST, 0..=TOP)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST as usize, 0..=TOP)
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        piles::nim_attacks(TOP)
    }
}
