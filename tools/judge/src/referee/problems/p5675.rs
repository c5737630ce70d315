//! Nim with a forced first pile, counted.

use literal::rules::{ForcedNim, ForcedPiles};

use super::prelude::*;

const MOST: u64 = 200;
const TOP: u64 = 200;

pub struct Problem;

impl Statement for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 3 piles of 1 to 10";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 1..=TOP)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        piles::is_small(piles)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Answer {
        let mut search = Search::new(ForcedNim);
        move |all| {
            let mut losses = 0;
            for piles in all.iter().copied().powerset() {
                for marked in (0..piles.len()).map(Some) {
                    losses +=
                        u64::from(!search.wins(&ForcedPiles { piles: piles.clone(), marked })?);
                }
            }
            Ok(losses.to_string())
        }
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=3, 1..=10)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        piles::any(random, size, MOST, 1..=TOP)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let mut cases = piles::ends(MOST as usize, 1..=TOP);
        cases.push((1..=TOP).collect());
        cases
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let few_sizes = (1..=6).map(|count| {
            let sizes = random.numbers(count, 1..=TOP);
            (0..MOST).map(|_| sizes[random.index(sizes.len())]).collect()
        });
        let few_sizes = few_sizes.collect();
        let past_a_word = [31, 32, 33, 63, 64, 65].map(|count| random.numbers(count, 1..=TOP));
        vec![
            ("xor-above-200", vec![vec![127, 128, TOP], vec![TOP, 55, 1]]),
            (
                "independent-piles",
                vec![(0..8).map(|bit| 1 << bit).collect(), runs(&[(199, 1), (1, 128)])],
            ),
            ("few-sizes", few_sizes),
            ("count-past-a-word", past_a_word.into()),
        ]
    }
}
