//! The silver dollar game, without the dollar.

use referee::literal::rules::SilverDollar;
use referee::prelude::*;

const MOST: u64 = 1000;
const TOP: u64 = 10_000;

fn sorted(cells: &[u64]) -> Vec<u64> {
    cells.iter().copied().sorted_unstable().collect()
}

struct Problem;

impl Referee for Problem {
    /// The cells of the tokens, in any order.
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(20);
    const WIN: &str = "Georgia will win";
    const LOSS: Option<&str> = Some("Bob will win");
    const SMALL: &str = "any tokens on cells 1 to 10";
    const HEAVY_CASES: usize = 2_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of tokens", 1..=MOST)?;
        let cells = reader.numbers(count, "a cell", 1..=TOP)?;
        ensure!(cells.iter().all_unique(), "two tokens share a cell");
        Ok(cells)
    }

    fn write(cells: &Self::Case, writer: &mut Writer) {
        writer.piles(cells);
    }

    fn reaches(cells: &Self::Case) -> bool {
        piles::largest(cells) <= 14
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(SilverDollar);
        move |cells| search.wins(&sorted(cells)).map(Self::verdict)
    }

    fn settle(cells: &Self::Case) -> Option<Self::Case> {
        let sorted = sorted(cells);
        let free_on_the_left = sorted.iter().zip(1..).map(|(cell, rank)| cell - rank).collect_vec();
        let settled = piles::settle_staircase(&free_on_the_left);
        let moved = |cell| {
            let index = sorted.partition_point(|other| other < cell);
            settled[index] + index as u64 + 1
        };
        Some(cells.iter().map(moved).collect())
    }

    fn small() -> Vec<Self::Case> {
        (1..=10).powerset().skip(1).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST, 7);
        let free = size.values(random, 0..=TOP - count, 7);
        let free_on_the_left = sorted(&random.numbers(count, free));
        random.shuffled(free_on_the_left.iter().zip(1..).map(|(free, rank)| free + rank).collect())
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let packed = |count| {
            [
                (1..=count).collect(),
                (TOP + 1 - count..=TOP).collect(),
                (1..count).chain([TOP]).collect(),
                (1..=count).map(|token| TOP / count * token).rev().collect(),
            ]
        };
        [1, 2, 3, MOST - 1, MOST].into_iter().flat_map(packed).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let one_bit =
            (0..=TOP.ilog2()).flat_map(|bit| [vec![1 + (1 << bit)], vec![2 + (1 << bit), 1]]);
        let mut in_order = |_| sorted(&Self::any(random, Size::Largest));
        let ascending = (0..5).map(&mut in_order).collect();
        let descending = (0..5).map(|index| in_order(index).into_iter().rev().collect()).collect();
        vec![("one-bit", one_bit.collect()), ("ascending", ascending), ("descending", descending)]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("tokens", 1000, |size, random| {
            growth::counted(200, || format!("{size}\n") + &growth::line(random.permutation(size)))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
