//! Bash's game.

use std::collections::HashMap;

use referee::literal::rules::Bash;
use referee::prelude::*;

const TOP: u64 = 1000;

struct Problem;

impl Referee for Problem {
    /// The pile, and the most that a move takes.
    type Case = (u64, u64);

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100);
    const WIN: &str = "first";
    const LOSS: Option<&str> = Some("second");
    const SMALL: &str = "pile and limit up to 40";
    const HEAVY_CASES: usize = 1_000_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        Ok((reader.number("the pile", 1..=TOP)?, reader.number("the limit", 1..=TOP)?))
    }

    fn write(&case: &Self::Case, writer: &mut Writer) {
        writer.pairs(&[case]);
    }

    fn reaches(&(stones, _): &Self::Case) -> bool {
        stones <= 100
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut searches = HashMap::new();
        move |&(stones, max_take)| {
            let search = searches.entry(max_take).or_insert_with(|| Search::new(Bash { max_take }));
            search.wins(&stones).map(Self::verdict)
        }
    }

    fn settle(&(stones, limit): &Self::Case) -> Option<Self::Case> {
        (stones > limit).then(|| (stones - stones % (limit + 1), limit))
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(1..=40, 1..=40).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let sizes = size.values(random, 1..=TOP, 100);
        (random.number(sizes.clone()), random.spread(sizes))
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = [1, 2, TOP / 2 - 1, TOP / 2, TOP - 1, TOP];
        iproduct!(ends, ends).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let piles = random.numbers(30, 2..=TOP - 1);
        let near =
            piles.into_iter().flat_map(|pile| [(pile, pile - 1), (pile, pile), (pile, pile + 1)]);
        vec![("limit-near-the-pile", near.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| {
            growth::counted(size, || growth::row(random, 2, 1000))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
