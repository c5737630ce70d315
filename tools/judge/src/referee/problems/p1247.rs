//! Nim, with the winning move.

use literal::rules::{Game, Nim};

use super::prelude::*;

const MOST: u64 = 500_000;
const TOP: u64 = 1_000_000_000;

pub struct Problem;

impl Statement for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = Some("lose");
    const LINES_PER_ANSWER: usize = 2;
    const SMALL: &str = "up to 3 piles of 0 to 9";
    const HEAVY_CASES: usize = 1;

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
        move |piles| {
            Ok(match search.winning_moves(piles)?.first() {
                Some(take) => {
                    let left = Nim.after(piles, take).iter().join(" ");
                    format!("{} {}\n{left}", take.stones, take.pile + 1)
                }
                None => Self::verdict(false),
            })
        }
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
        let mut cases = rows(1..=2, [1, TOP - 1, TOP].into_iter());
        // Only the last pile has a winning move.
        cases.push(runs(&[(MOST as usize - 1, 1), (1, TOP)]));
        cases
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let mut attacks = piles::nim_attacks(TOP);
        attacks.push(("several-winning-moves", vec![vec![TOP; 3], vec![1, TOP - 2, TOP, TOP - 1]]));
        attacks
    }
}
