//! Black and white, counted.

use std::collections::HashMap;

use anyhow::ensure;
use literal::rules::BlackAndWhite;

use super::prelude::*;

const LONGEST: u64 = 10_000;
const MOST: u64 = 100;
const REACH: u64 = 13;

pub struct Problem;

impl Statement for Problem {
    /// The cells, the pieces, and how many pieces a turn may move.
    type Case = [u64; 3];

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "strips of up to 13 cells";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let length = reader.number("the number of cells", 2..=LONGEST)?;
        let pieces = reader.number("the number of pieces", 2..=MOST.min(length))?;
        ensure!(pieces.is_multiple_of(2), "the number of pieces is odd");
        Ok([length, pieces, reader.number("the pieces that a turn may move", 1..=pieces)?])
    }

    fn write(case: &Self::Case, writer: &mut Writer) {
        writer.line(case);
    }

    fn reaches(&[length, pieces, _]: &Self::Case) -> bool {
        length <= REACH || length <= 30 && pieces == 2
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Answer {
        let mut searches = HashMap::new();
        move |&[length, pieces, max_pieces]| {
            let game = BlackAndWhite { length, max_pieces: max_pieces as usize, retreats: false };
            let search = searches.entry((length, max_pieces)).or_insert_with(|| Search::new(game));
            let wins =
                game.placements(pieces as usize).map(|start| search.wins(&start).map(u64::from));
            wins.sum::<Result<u64, _>>().map(|wins| wins.to_string())
        }
    }

    fn small() -> Vec<Self::Case> {
        let cases = iproduct!(2..=REACH, (2..=REACH).step_by(2), 1..=REACH);
        cases
            .filter(|&(length, pieces, moved)| moved <= pieces && pieces <= length)
            .map(Into::into)
            .collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        if size == Size::Heavy {
            return [LONGEST, MOST, 1];
        }
        let pieces = 2 * size.count(random, 1..=MOST / 2, 3);
        let free = size.values(random, 0..=LONGEST - pieces, if pieces == 2 { 28 } else { 7 });
        let free = if size == Size::Largest { *free.end() } else { random.number(free) };
        [pieces + free, pieces, random.spread(1..=pieces)]
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let full = iproduct!([MOST, MOST + 1, LONGEST - 1, LONGEST], [1, 2, 49, 50, MOST]);
        let full = full.map(|(length, moved)| [length, MOST, moved]);
        full.chain([[2, 2, 1], [LONGEST, 2, 1], [LONGEST, 2, 2]]).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        // The free cells only just allow, or forbid, a bit in d + 1 gaps.
        let edges = iproduct!([(1, 12), (2, 11), (8, 10), (49, 7)], 0..=1);
        let edges =
            edges.map(|((moved, bit), short)| [MOST + ((moved + 1) << bit) - short, MOST, moved]);
        // A difference of two remainders is negative about half the time.
        let remainders = (0..20)
            .map(|_| [random.number(200..=2000), 2 * random.number(5..=50), random.number(1..=4)]);
        vec![("highest-bit", edges.collect()), ("remainders", remainders.collect())]
    }
}
