//! Arbitrary Nim: the largest cap on a move at which the starter wins.

mod rules;

use std::collections::HashMap;

use referee::prelude::*;
use rules::CappedNim;

const MOST_PILES: u64 = 250_000;
const TOP: u64 = 1_000_000_000;

/// The largest size that occurs an odd number of times. It splits the piles by one bit after
/// another, from `bit` down, and tries the larger half first.
fn largest_odd_one(piles: &[u64], bit: u64) -> Option<u64> {
    if bit == 0 || piles.len() < 2 {
        return (piles.len() % 2 == 1).then(|| piles[0]);
    }
    let (high, low): (Vec<u64>, Vec<u64>) = piles.iter().partition(|&pile| pile & bit != 0);
    largest_odd_one(&high, bit / 2).or_else(|| largest_odd_one(&low, bit / 2))
}

/// Makes the xor 0, since any other piles have the answer −1.
fn balanced(piles: &[u64]) -> Vec<u64> {
    let mut balanced = piles::settle_nim(piles);
    balanced.retain(|&pile| pile > 0);
    if balanced.is_empty() { piles.to_vec() } else { balanced }
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 5 piles of 1 to 4";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST_PILES, 1..=TOP)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        piles::is_small(piles)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut searches = HashMap::new();
        move |piles| {
            // From the largest pile up, all caps allow the same moves.
            let no_limit = piles::largest(piles);
            for cap in (1..=no_limit).rev() {
                let search = searches.entry(cap).or_insert_with(|| Search::new(CappedNim { cap }));
                if search.wins(piles)? {
                    return Ok(if cap == no_limit { "-1".into() } else { cap.to_string() });
                }
            }
            Ok("0".into())
        }
    }

    fn second_method(piles: &Self::Case) -> String {
        if piles::winning_move(piles).is_some() {
            return "-1".into();
        }
        (largest_odd_one(piles, 1 << TOP.ilog2()).unwrap_or(1) - 1).to_string()
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=5, 1..=4)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let is_largest = matches!(size, Size::Largest | Size::Heavy);
        let piles = piles::any(random, size, if is_largest { MOST_PILES } else { 20_000 }, 1..=TOP);
        if !is_largest && random.one_in(4) { piles } else { balanced(&piles) }
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let mut cases = rows(1..=2, [1, TOP - 1, TOP].into_iter());
        cases.push(vec![1, TOP, TOP ^ (TOP - 1) ^ 1, TOP - 1]);
        cases.push(vec![1; MOST_PILES as usize]);
        cases
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let pairs = random.numbers(10_000, TOP / 2..=TOP).repeat(2);
        let low = balanced(&random.numbers(5, 1..=TOP / 4));
        let mut among_pairs = |piles: &[u64]| random.shuffled([&pairs, piles].concat());
        vec![
            ("all-paired", vec![among_pairs(&[])]),
            ("one-unpaired", vec![among_pairs(&[1]), among_pairs(&[1 << 29])]),
            ("pairs-on-top", [&[1, 2, 3], &low[..], &low.repeat(3)].map(among_pairs).into()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", MOST_PILES, |size, random| {
            let piles = balanced(&random.numbers(size, 1..=TOP));
            growth::line([piles.len()]) + &growth::line(piles)
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
