//! Black and white, counted.

use std::collections::HashMap;
use std::iter::successors;
use std::sync::LazyLock;

use referee::literal::rules::BlackAndWhite;
use referee::prelude::*;

const LONGEST: u64 = 10_000;
const MOST: u64 = 100;
const REACH: u64 = 13;
const MODULUS: u64 = 1_000_000_007;

/// Pascal's triangle, as far as the statement needs it.
static BINOMIALS: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
    let below = |row: &Vec<u64>| {
        let sums = row.windows(2).map(|pair| (pair[0] + pair[1]) % MODULUS);
        Some([1].into_iter().chain(sums).collect())
    };
    successors(Some(runs(&[(1, 1), (MOST as usize, 0)])), below)
        .take(LONGEST as usize + 1)
        .collect()
});

struct Problem;

impl Referee for Problem {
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

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut searches = HashMap::new();
        move |&[length, pieces, max_pieces]| {
            let game = BlackAndWhite { length, max_pieces: max_pieces as usize, retreats: false };
            let search = searches.entry((length, max_pieces)).or_insert_with(|| Search::new(game));
            let wins =
                game.placements(pieces as usize).map(|start| search.wins(&start).map(u64::from));
            wins.sum::<Result<u64, _>>().map(|wins| wins.to_string())
        }
    }

    /// Counts the inner gaps by their total, and then spreads the other empty cells by binomials.
    /// The solution keeps only a carry, and uses no binomial.
    fn second_method(&[length, pieces, max_pieces]: &Self::Case) -> String {
        let (empty, pairs) = ((length - pieces) as usize, pieces as usize / 2);
        let mut lost_by_total = vec![0; empty + 1];
        lost_by_total[0] = 1;
        for bit in 0..=LONGEST.ilog2() {
            let before = lost_by_total.clone();
            for ones in (0..=pairs).step_by(max_pieces as usize + 1).skip(1) {
                let choices = BINOMIALS[pairs][ones];
                for (ways, earlier) in lost_by_total.iter_mut().skip(ones << bit).zip(&before) {
                    *ways = (*ways + earlier * choices) % MODULUS;
                }
            }
        }
        let outer_gaps = |total: usize| BINOMIALS[empty - total + pairs][pairs];
        let lost = (0..=empty).map(|total| lost_by_total[total] * outer_gaps(total) % MODULUS);
        let all = BINOMIALS[length as usize][pieces as usize];
        ((all + MODULUS - lost.sum::<u64>() % MODULUS) % MODULUS).to_string()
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

    fn growth() -> Vec<Family> {
        vec![Family::new("pieces", 100, |size, _| growth::line([100 * size, size, 1]))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
