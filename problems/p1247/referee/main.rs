//! Nim, with the winning move.

use referee::literal::rules::{Game, Nim, Take};
use referee::prelude::*;

const MOST: u64 = 500_000;
const TOP: u64 = 1_000_000_000;

fn answer(piles: &Vec<u64>, take: Take) -> String {
    format!("{} {}\n{}", take.stones, take.pile + 1, Nim.after(piles, &take).iter().join(" "))
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = Some("lose");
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

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Nim);
        move |piles| {
            let take = search.winning_move(piles)?;
            Ok(take.map_or(Self::verdict(false), |take| answer(piles, take)))
        }
    }

    fn second_method(piles: &Self::Case) -> String {
        // The piles with a winning move are those that hold the highest bit of the sum.
        let sum = piles::nim_sum(piles.iter().copied());
        let Some(bit) = sum.checked_ilog2() else { return Self::verdict(false) };
        let pile = piles.iter().position(|pile| pile >> bit & 1 == 1).expect("a pile has the bit");
        answer(piles, Take { pile, stones: piles[pile] - (piles[pile] ^ sum) })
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

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 500_000, |size, random| {
            growth::list(random, size, 1_000_000_000)
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
