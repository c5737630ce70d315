//! Cards from the top and from the bottom.

mod rules;

use referee::prelude::*;

const MOST: u64 = 100;
const TOP: u64 = 1000;

struct Problem;

impl Referee for Problem {
    /// Each pile from the top down.
    type Case = Vec<Vec<u64>>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 3 piles of up to 3 cards of 1 or 2, or 4 single cards of 1 to 5";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of piles", 1..=MOST)?;
        let pile = |_| {
            let size = reader.number("the number of cards", 1..=MOST)?;
            reader.numbers(size, "a card", 1..=TOP)
        };
        (0..count).map(pile).collect()
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.line([piles.len()]);
        piles.iter().for_each(|pile| writer.line([pile.len() as u64].iter().chain(pile)));
    }

    fn reaches(piles: &Self::Case) -> bool {
        let stretches = piles.iter().map(|pile| 1 + pile.len() * (pile.len() + 1) / 2);
        stretches.fold(1, usize::saturating_mul) <= 5000
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = rules::Cards::default();
        move |piles| Ok(search.totals(piles, 0).iter().join(" "))
    }

    /// Counts the starter's points level by level, with no sort: of the middle cards that reach a
    /// level, she gets half, rounded up.
    fn second_method(piles: &Self::Case) -> String {
        let (mut starter, mut total) = (0, 0);
        let mut reaching = [0_u64; TOP as usize];
        for pile in piles {
            for (above, &card) in pile.iter().enumerate() {
                let below = pile.len() - 1 - above;
                total += card;
                if above < below {
                    starter += card;
                } else if above == below {
                    reaching[..card as usize].iter_mut().for_each(|count| *count += 1);
                }
            }
        }
        starter += reaching.iter().map(|count| count.div_ceil(2)).sum::<u64>();
        format!("{starter} {}", total - starter)
    }

    /// Piles of several cards come in one order only.
    fn small() -> Vec<Self::Case> {
        let piles = rows(1..=3, 1..=2).into_iter();
        let several = (1..=3).flat_map(|count| piles.clone().combinations_with_replacement(count));
        several.chain(rows(4..=4, (1..=5).map(|card| vec![card]))).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let (count, cards) = (size.count(random, 1..=MOST, 3), size.values(random, 1..=TOP, 9));
        let pile = |_| {
            let length = size.count(random, 1..=MOST, 5);
            random.numbers(length, cards.clone())
        };
        (0..count).map(pile).collect()
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let shapes = iproduct!([1, 99, 100], [1, 99, 100], [1, TOP]);
        shapes.map(|(count, length, card)| vec![vec![card; length]; count]).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        // The best middle cards lie under the worst top cards.
        let buried = |count: u64| (1..=count).map(|at| vec![TOP - at, 9 * at, 1]).collect();
        let odd = [1, 3, 99].map(|size| (0..MOST).map(|_| random.numbers(size, 1..=TOP)).collect());
        vec![("buried-middles", [2, 3, 4, MOST].map(buried).into()), ("all-odd", odd.into())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 1000, |size, random| {
            growth::counted(size, || format!("99 {}", growth::row(random, 99, TOP)))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
