//! Nim with a forced first pile, counted.

use referee::literal::rules::{ForcedNim, ForcedPiles};
use referee::prelude::*;

const MOST: u64 = 200;
const TOP: u64 = 200;
/// Every xor of piles is below this.
const XORS: usize = 256;
const MODULUS: u64 = 1_000_000_007;

struct Problem;

impl Referee for Problem {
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

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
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

    /// Counts the subsets of the other piles by their xor, where the solution uses a linear basis.
    fn second_method(piles: &Self::Case) -> String {
        let with = |subsets: &[u64; XORS], &pile: &u64| {
            std::array::from_fn(|xor| (subsets[xor] + subsets[xor ^ pile as usize]) % MODULUS)
        };
        let mut before = std::array::from_fn(|xor| u64::from(xor == 0));
        let mut losses = 0;
        for (index, marked) in piles.iter().enumerate() {
            let others = piles[index + 1..].iter().fold(before, |all, pile| with(&all, pile));
            losses += others[*marked as usize..].iter().sum::<u64>();
            before = with(&before, marked);
        }
        (losses % MODULUS).to_string()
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

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 10_000, |size, random| growth::list(random, size, 200))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
