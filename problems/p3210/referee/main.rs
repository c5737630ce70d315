//! Taking whole piles for score.

mod ring;

use referee::literal::rules::Scoring;
use referee::literal::search::Minimax;
use referee::prelude::*;

const MOST: u64 = 1_000_000;
const TOP: u64 = 100_000_000;

/// A row of `count` piles, of which only the one at `taken` is 0.
fn row(count: u64, taken: u64, mut size_at: impl FnMut(u64) -> u64) -> Vec<u64> {
    (0..count).map(|index| if index == taken { 0 } else { size_at(index) }).collect()
}

struct Problem;

impl Referee for Problem {
    /// 0 marks a taken pile.
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "2 to 5 piles of 0 to 3";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let piles = reader.piles(2..=MOST, 0..=TOP)?;
        ensure!(piles.contains(&0), "no pile is 0");
        Ok(piles)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        // A stretch shrinks from one end, or from both.
        let states = |stretch: &[u64]| (stretch.len() + 1) * (stretch.len() + 2) / 2;
        piles.len() <= 60
            && piles.split(|&pile| pile == 0).map(states).fold(1, usize::saturating_mul) <= 20_000
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Minimax::default();
        move |piles| {
            let (own, other) = search.scores(&Scoring::start(piles))?;
            Ok(format!("{own} {other}"))
        }
    }

    fn second_method(piles: &Self::Case) -> String {
        let (total, lead) = (i128::from(piles.iter().sum::<u64>()), ring::lead(piles));
        format!("{} {}", (total + lead) / 2, (total - lead) / 2)
    }

    fn small() -> Vec<Self::Case> {
        rows(2..=5, 0..=3).into_iter().filter(|piles| piles.contains(&0)).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 2..=MOST, 14);
        let sizes = size.values(random, 1..=TOP, 9);
        let mut piles = random.numbers(count, sizes);
        if size == Size::Heavy {
            piles.iter_mut().step_by(1000).for_each(|pile| *pile = 0);
            return piles;
        }
        for _ in 0..random.spread(1..=count.div_ceil(4)) {
            piles[random.index(count as usize)] = 0;
        }
        piles
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let mut cases = vec![vec![0, TOP], vec![TOP, 0], vec![TOP, 0, TOP], vec![0; MOST as usize]];
        // Totals past 2^31, and then the largest of all.
        cases.extend([row(50, 0, |_| TOP), row(MOST, MOST - 1, |_| TOP)]);
        cases
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let ties = (0..60).map(|_| {
            let count = random.number(6..=14);
            row(count, random.number(0..=count - 1), |_| random.number(1..=3))
        });
        let ties = ties.collect();
        // Fusing these piles gives one far below -2^31.
        let teeth = |index| if index % 2 == 0 { TOP } else { 1 };
        // Nothing fuses in a rising stretch, so nearly every pile is left to sort.
        let mut ramps = random.numbers(MOST, 1..=TOP);
        for ramp in ramps.chunks_mut(20) {
            ramp.sort_unstable();
            ramp[0] = 0;
        }
        vec![
            ("ties", ties),
            ("saw-teeth", vec![row(58, 0, teeth), row(59, 0, teeth), row(1000, 500, teeth)]),
            (
                "mountain",
                vec![
                    row(41, 0, |index| index.min(41 - index)),
                    row(MOST, 0, |index| index.min(MOST - index)),
                ],
            ),
            ("ramps", vec![ramps]),
            ("valley", vec![row(MOST, 0, |index| index.abs_diff(MOST / 2) + 1)]),
            (
                "many-stretches",
                vec![(0..MOST).map(|index| index % 2 * random.number(1..=99)).collect()],
            ),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", 1_000_000, |size, random| {
            format!("{size}\n")
                + &growth::repeated(size / 1000, || {
                    "0 ".to_owned() + &growth::row(random, 999, 100_000_000)
                })
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
