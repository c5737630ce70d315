//! Splitting beans.

use literal::rules::Beans;

use super::prelude::*;
use crate::referee::shapes::beans;

const MOST: u64 = 23;
const TOP: u64 = 1000;

pub struct Problem;

impl Statement for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::UntilZero(OPEN);
    const LOSS: Option<&str> = Some("-1 -1 -1");
    const SMALL: &str = "up to 5 piles of 0 to 3";
    const HEAVY_CASES: usize = 50_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 0..=TOP)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        beans::is_small(piles)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Answer {
        let mut search = Search::new(Beans);
        move |piles| {
            let moves = search.winning_moves(piles)?;
            Ok(moves.first().map_or(Self::verdict(false), |first| first.iter().join(" ")))
        }
    }

    fn label(number: usize) -> String {
        format!("Game {number}: ")
    }

    fn settle(piles: &Self::Case) -> Option<Self::Case> {
        beans::settle(piles)
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=5, 0..=3)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        beans::any(random, size, 1..=MOST, TOP)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        beans::ends(1..=MOST as usize, TOP)
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        beans::attacks(MOST as usize)
    }
}
