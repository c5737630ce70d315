//! At most k times the last move.

mod rules;
mod sequence;

use referee::prelude::*;

use rules::{AtMostKTimes, Pile};
use sequence::Sequence;

const TOP: u64 = 100_000_000;
const TOP_FACTOR: u64 = 100_000;
const LOSE: &str = "lose";

/// A pile that is the sum of many terms, each about 2k times the sum of the smaller ones.
fn many_terms(k: u64) -> u64 {
    let sequence = Sequence::new(TOP, k);
    let mut pile = 1;
    while k * pile < TOP / 2 {
        pile += sequence.floor(2 * k * pile + 1);
    }
    pile.min(TOP)
}

struct Problem;

impl Referee for Problem {
    /// The stones, and k.
    type Case = (u64, u64);

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(20);
    const LOSS: Option<&str> = Some(LOSE);
    const SMALL: &str = "piles of 2 to 100, with k up to 12";
    const HEAVY_CASES: usize = 20;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        Ok((reader.number("the pile", 2..=TOP)?, reader.number("the factor k", 1..=TOP_FACTOR)?))
    }

    fn write(&(stones, k): &Self::Case, writer: &mut Writer) {
        writer.line([stones, k]);
    }

    fn label(number: usize) -> String {
        format!("Case {number}: ")
    }

    fn reaches(&(stones, _): &Self::Case) -> bool {
        stones <= 150
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(AtMostKTimes);
        move |&(stones, k)| {
            let least = search.winning_move(&Pile { stones, max_take: stones - 1, k })?;
            Ok(least.map_or(LOSE.to_owned(), |taken| taken.to_string()))
        }
    }

    fn second_method(&(stones, k): &Self::Case) -> String {
        let sequence = Sequence::new(stones, k);
        let mut rest = stones;
        while sequence.floor(rest) < rest {
            rest -= sequence.floor(rest);
        }
        if rest == stones { LOSE.to_owned() } else { rest.to_string() }
    }

    fn settle(&(stones, k): &Self::Case) -> Option<Self::Case> {
        Some((Sequence::new(stones, k).floor(stones), k))
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(2..=100, 1..=12).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let mut near = |top: u64| random.number(top - top / 100..=top);
        match size {
            Size::Largest | Size::Heavy => (near(TOP), near(TOP_FACTOR)),
            Size::Tiny => (random.number(2..=150), random.number(1..=12)),
            Size::Long => (random.number(2..=TOP), random.number(1..=12)),
            Size::Wide | Size::Mixed => (random.spread(2..=TOP), random.spread(1..=TOP_FACTOR)),
        }
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        iproduct!([2, 3, TOP - 1, TOP], [1, 2, TOP_FACTOR - 1, TOP_FACTOR]).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let factors = [1, 2, 3, 4, 10, 100, 1000, 6000, 10_000, TOP_FACTOR];
        vec![
            ("just-above-k", iproduct!(factors, 1..=4).map(|(k, more)| (k + more, k)).collect()),
            ("many-terms", factors.map(|k| (many_terms(k), k)).to_vec()),
            ("largest-pile", factors.map(|k| (TOP, k)).to_vec()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("k", TOP_FACTOR, |k, _| growth::counted(20, || growth::line([TOP, k])))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
