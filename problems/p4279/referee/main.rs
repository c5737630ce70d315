//! Misère Nim.

use referee::literal::rules::MisereNim;
use referee::prelude::*;

const MOST: u64 = 50;
const TOP: u64 = 5000;

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(500);
    const WIN: &str = "John";
    const LOSS: Option<&str> = Some("Brother");
    const SMALL: &str = "up to 4 piles of 1 to 7";
    const HEAVY_CASES: usize = 40_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 1..=TOP)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        piles::is_small(piles)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(MisereNim);
        move |piles| search.wins(piles).map(Self::verdict)
    }

    fn settle(piles: &Self::Case) -> Option<Self::Case> {
        let mut settled = piles::settle_nim(piles);
        settled.retain(|&pile| pile > 0);
        if piles::largest(&settled) <= 1 {
            // With single stones alone, an odd number of them is lost.
            settled = vec![1; (piles.len() - 1) / 2 * 2 + 1];
        }
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=4, 1..=7)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        piles::any(random, size, MOST, 1..=TOP)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST as usize, 1..=TOP)
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let among_ones = |large: &[u64]| {
            let row = |ones| [vec![1; ones], large.to_vec()].concat();
            (1..=MOST as usize - large.len()).map(row).collect_vec()
        };
        let mut attacks = piles::nim_attacks(TOP);
        attacks.push(("single-stones", among_ones(&[])));
        let few =
            [&[2][..], &[257], &[TOP], &[2, 2], &[2, 3], &[TOP, TOP]].map(among_ones).concat();
        let moved = few.iter().map(|row| random.shuffled(row.clone())).collect();
        attacks.extend([("large-piles-last", few), ("few-large-piles", moved)]);
        attacks
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 50, |size, random| {
            growth::counted(4000, || growth::list(random, size, 5000))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
