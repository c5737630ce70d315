//! Mock Turtles. The second method uses no values: a row is lost exactly when it has an even number
//! of heads, and their places have the xor 0.

mod rules;

use referee::prelude::*;

use rules::MockTurtles;

const MOST: u64 = 100;
const TOP: u64 = 99_999_999;
/// The last place that the search reaches.
const NEAR: u64 = 9;

/// Turns one coin over. A head may be listed several times.
fn turn(listed: &mut Vec<u64>, place: u64) {
    if listed.contains(&place) {
        listed.retain(|&other| other != place);
    } else {
        listed.push(place);
    }
}

fn heads(listed: &[u64]) -> Vec<u64> {
    listed.iter().copied().sorted().dedup().collect()
}

struct Problem;

impl Referee for Problem {
    /// The places as the input lists them.
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::UntilEnd;
    const WIN: &str = "No";
    const LOSS: Option<&str> = Some("Yes");
    const SMALL: &str = "every row of 10 coins, and every list of up to 5 places from 0 to 3";
    const HEAVY_CASES: usize = 10_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of heads", 0..=MOST)?;
        reader.numbers(count, "a place", 0..=TOP)
    }

    fn write(listed: &Self::Case, writer: &mut Writer) {
        writer.line([listed.len()]);
        if !listed.is_empty() {
            writer.line(listed);
        }
    }

    fn reaches(listed: &Self::Case) -> bool {
        piles::largest(listed) <= NEAR
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(MockTurtles);
        move |listed| {
            let row = listed.iter().fold(0, |row, place| row | (1 << place));
            search.wins(&row).map(Self::verdict)
        }
    }

    fn settle(listed: &Self::Case) -> Option<Self::Case> {
        let mut settled = listed.clone();
        let mut heads = heads(listed);
        if heads.len() % 2 == 1 {
            turn(&mut settled, heads.pop()?);
        }
        if let Some((index, lower)) = piles::winning_move(&heads) {
            turn(&mut settled, heads[index]);
            turn(&mut settled, lower);
        }
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        (0..=NEAR).powerset().chain(rows(1..=5, 0..=3)).unique().collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = match size {
            Size::Heavy => random.number(60..=MOST),
            _ => size.count(random, 0..=MOST, 12),
        };
        let places = size.values(random, 0..=TOP, NEAR);
        random.numbers(count, places)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let mut cases = piles::ends(MOST as usize, 0..=TOP);
        cases.extend([vec![], (0..MOST).collect(), (TOP + 1 - MOST..=TOP).collect()]);
        cases
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let bits = || (2..=TOP.ilog2()).map(|bit| 1 << bit);
        let with_repeats = |bit: u64| random.shuffled(vec![0, 1, bit, bit, bit + 1]);
        vec![
            ("repeated-places", bits().map(with_repeats).collect()),
            ("odd-count", bits().map(|bit| vec![1, bit, bit + 1]).collect()),
            ("one-bit", bits().map(|bit| vec![0, 1, 2, bit + 3]).collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("heads", MOST, |size, random| {
            growth::repeated(1000, || growth::list(random, size, TOP))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
