//! Nim after the second player discards piles, counted.

use referee::literal::rules::Nim;
use referee::prelude::*;

const MOST: u64 = 500_000;
const TOP: u64 = 1_000_000;
const STONES: u64 = 10_000_000;
const MOST_STEP: u64 = 10;
const MODULUS: u32 = 1_000_000_007;

/// Five piles near the top, and then piles of every order of magnitude until the stones run out.
fn all_the_stones(random: &mut Random) -> Vec<u64> {
    let mut piles = random.numbers(5, TOP - 50_000..=TOP);
    let mut left = STONES - piles.iter().sum::<u64>();
    while left > 0 {
        let pile = random.spread(1..=TOP / 2).min(left);
        piles.push(pile);
        left -= pile;
    }
    random.shuffled(piles)
}

struct Problem;

impl Referee for Problem {
    /// The number d, and the piles.
    type Case = (u64, Vec<u64>);

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 4 piles of 1 to 4, with d up to 3";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of piles", 1..=MOST)?;
        let step = reader.number("the step d", 1..=MOST_STEP)?;
        let piles = reader.numbers(count, "a pile size", 1..=TOP)?;
        ensure!(piles.iter().sum::<u64>() <= STONES, "there are more than {STONES} stones");
        Ok((step, piles))
    }

    fn write((step, piles): &Self::Case, writer: &mut Writer) {
        writer.line([piles.len() as u64, *step]);
        writer.line(piles);
    }

    fn reaches((_, piles): &Self::Case) -> bool {
        piles::is_small(piles)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Nim);
        move |(step, piles)| {
            let mut choices = 0;
            for discarded in (0..piles.len()).step_by(*step as usize) {
                for kept in piles.iter().copied().combinations(piles.len() - discarded) {
                    choices += u64::from(!search.wins(&kept)?);
                }
            }
            Ok(choices.to_string())
        }
    }

    /// Counts pile by pile, by the number of kept piles and their xor. It uses no transform.
    fn second_method((step, piles): &Self::Case) -> String {
        let step = *step as usize;
        // A table has an entry for each xor that occurs. In this order, indices xor as xors do.
        let mut xors = vec![0];
        let mut by_kept = vec![vec![0]; step];
        by_kept[0][0] = 1;
        for pile in piles.iter().sorted_unstable() {
            let shift = xors.iter().position(|xor| xor == pile).unwrap_or(xors.len());
            if shift == xors.len() {
                xors.extend(xors.iter().map(|xor| xor ^ pile).collect_vec());
                by_kept.iter_mut().for_each(|table| table.resize(xors.len(), 0));
            }
            let before = by_kept.clone();
            for (kept, table) in by_kept.iter_mut().enumerate() {
                let (table, fewer) = (&mut table[..], &before[(kept + step - 1) % step][..]);
                // Referees are built unoptimised, where this loop is far quicker than an iterator.
                let mut at = table.len();
                while at > 0 {
                    at -= 1;
                    table[at] = (table[at] + fewer[at ^ shift]) % MODULUS;
                }
            }
        }
        by_kept[0][0] += MODULUS - 1; // Keeping no pile is not allowed.
        (by_kept[piles.len() % step][0] % MODULUS).to_string()
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(1..=3, rows(1..=4, 1..=4)).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let step = random.spread(1..=MOST_STEP);
        let (count, top) = match size {
            Size::Heavy => return (MOST_STEP, all_the_stones(random)),
            Size::Largest => return (step, all_the_stones(random)),
            Size::Tiny => (random.number(1..=6), 7),
            Size::Long => (MOST / 10 - random.number(0..=1), 15),
            Size::Mixed => (random.spread(1..=300), random.spread(1..=1000)),
            Size::Wide => (random.number(2..=6), random.spread(2..=TOP / 2)),
        };
        let mut piles = random.numbers(count, 1..=top);
        if size == Size::Wide {
            // A few large piles seldom xor to 0 by chance.
            piles.push(piles::nim_sum(piles.iter().copied().skip(1)).max(1));
        }
        (step, piles)
    }

    fn boundary(random: &mut Random) -> Vec<Self::Case> {
        let few = iproduct!([1, MOST_STEP], [vec![1], vec![TOP], vec![TOP; 10]]);
        few.chain([(2, random.numbers(MOST, 1..=3))]).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        // Two of these have the xor 2^20 - 1, which is more than any pile.
        let high_xors = [(1 << 19) - 1, 1 << 19, TOP].repeat(2);
        let multiples = (1..=MOST_STEP).map(|step| (step, random.numbers(3 * step, 1..=7)));
        vec![("high-xors", vec![(2, high_xors)]), ("d-divides-n", multiples.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", MOST, |size, random| {
            growth::line([size, MOST_STEP]) + &growth::row(random, size, 39)
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
