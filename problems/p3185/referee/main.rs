//! Splitting beans, with the number of winning moves.

use referee::literal::rules::Beans;
use referee::prelude::*;
use referee::shapes::beans;

const MOST: u64 = 21;
const TOP: u64 = 10_000;

fn answer(moves: &[[usize; 3]]) -> String {
    let Some([i, j, k]) = moves.first() else { return Problem::verdict(false) };
    format!("{i} {j} {k}\n{}", moves.len())
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(10);
    const LOSS: Option<&str> = Some("-1 -1 -1\n0");
    const SMALL: &str = "2 to 5 piles of 0 to 3";
    const HEAVY_CASES: usize = 50_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(2..=MOST, 0..=TOP)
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

    fn settle(piles: &Self::Case) -> Option<Self::Case> {
        beans::settle(piles)
    }

    fn small() -> Vec<Self::Case> {
        rows(2..=5, 0..=3)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        beans::any(random, size, 2..=MOST, TOP)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        beans::ends(2..=MOST as usize, TOP)
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        beans::attacks(MOST as usize)
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 21, |size, random| {
            growth::counted(5000, || growth::list(random, size, 10_000))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
