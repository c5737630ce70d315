//! Splitting beans.

use referee::literal::rules::Beans;
use referee::prelude::*;
use referee::shapes::beans;

const MOST: u64 = 23;
const TOP: u64 = 1000;

fn answer(moves: &[[usize; 3]]) -> String {
    moves.first().map_or(Problem::verdict(false), |first| first.iter().join(" "))
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::UntilZero;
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

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Beans);
        move |piles| search.winning_moves(piles).map(|moves| answer(&moves))
    }

    fn second_method(piles: &Self::Case) -> String {
        answer(&beans::winning_moves(piles))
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

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 23, |size, random| {
            growth::repeated(5000, || growth::list(random, size, 1000))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
