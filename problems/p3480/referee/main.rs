//! Pebbles in piles that never decrease.

use referee::literal::rules::Pebbles;
use referee::prelude::*;

const MOST: u64 = 1000;
const TOTAL: u64 = 10_000;

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(10);
    const WIN: &str = "TAK";
    const LOSS: Option<&str> = Some("NIE");
    const SMALL: &str = "up to 5 piles of 0 to 7";
    const HEAVY_CASES: usize = 2_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let piles = reader.piles(1..=MOST, 0..=TOTAL)?;
        ensure!(piles.is_sorted(), "the piles decrease");
        ensure!(piles.iter().sum::<u64>() <= TOTAL, "the piles hold more than {TOTAL} pebbles");
        Ok(piles)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        piles::is_small(piles)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Pebbles);
        move |piles| search.wins(piles).map(Self::verdict)
    }

    fn settle(piles: &Self::Case) -> Option<Self::Case> {
        Some(piles::settle_staircase(piles))
    }

    fn small() -> Vec<Self::Case> {
        (1..=5).flat_map(|count| (0..=7).combinations_with_replacement(count)).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        if size == Size::Tiny {
            return piles::any(random, size, MOST, 0..=TOTAL).into_iter().sorted().collect();
        }
        let count = size.count(random, 1..=MOST, 6);
        let mut spare = *size.values(random, 0..=TOTAL, 2 * MOST).end();
        let mut piles = vec![0; count as usize];
        // Raising the last piles together keeps the order. A short stretch can rise further.
        for round in 0..30 {
            let length = if round == 0 { count } else { random.spread(1..=count) };
            let rise = random.spread(0..=spare / length / 2);
            piles[(count - length) as usize..].iter_mut().for_each(|pile| *pile += rise);
            spare -= rise * length;
        }
        piles
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let shapes = |count: usize| {
            let even = TOTAL / count as u64;
            [
                vec![0; count],
                vec![even; count],
                runs(&[(count - 1, 0), (1, TOTAL)]),
                runs(&[(1, 0), (count - 1, even)]),
            ]
        };
        [1, 2, 3, MOST as usize - 1, MOST as usize].into_iter().flat_map(shapes).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let one_bit = (0..=TOTAL.ilog2()).flat_map(|bit| [vec![1 << bit], vec![3, 3 + (1 << bit)]]);
        let stairs = (137..=140).map(|top| (1..=top).collect());
        vec![("one-bit", one_bit.collect()), ("even-stairs", stairs.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 1000, |size, random| {
            growth::counted(200, || {
                format!("{size}\n") + &growth::line(random.numbers(size, 0..=1000).iter().sorted())
            })
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
