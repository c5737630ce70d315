//! Numbers from either end, for score.

use referee::literal::rules::Scoring;
use referee::literal::search::Minimax;
use referee::prelude::*;

const MOST: u64 = 100;
const TOP: u64 = 200;

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "2 to 5 numbers of 1 to 4";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(2..=MOST, 1..=TOP)
    }

    /// The judge's files break the row into lines too.
    fn write(row: &Self::Case, writer: &mut Writer) {
        writer.line([row.len()]);
        row.chunks(15).for_each(|part| writer.line(part));
    }

    fn reaches(row: &Self::Case) -> bool {
        row.len() <= 40
    }

    /// With a taken pile at each end, the piles next to a taken one are the ends of the row.
    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Minimax::default();
        move |row| {
            let scores = search.scores(&Scoring::start(&[&[0], &row[..], &[0]].concat()));
            scores.map(|(first, second)| format!("{first} {second}"))
        }
    }

    /// The method of p3210, with no table: fuse every peak, and then take the largest first.
    fn second_method(row: &Self::Case) -> String {
        let mut valley = Vec::new();
        for &number in row {
            valley.push(number as i64);
            while let [.., left, peak, right] = valley[..]
                && peak >= left.max(right)
            {
                valley.truncate(valley.len() - 3);
                valley.push(left - peak + right);
            }
        }
        let lead = valley.into_iter().sorted().fold(0, |later, number| number - later);
        let total = row.iter().sum::<u64>() as i64;
        format!("{} {}", (total + lead) / 2, (total - lead) / 2)
    }

    fn small() -> Vec<Self::Case> {
        rows(2..=5, 1..=4)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let (count, values) = (size.count(random, 2..=MOST, 14), size.values(random, 1..=TOP, 9));
        random.numbers(count, values)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST as usize, 1..=TOP).into_iter().filter(|row| row.len() > 1).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let repeating = |pattern: &[u64]| {
            [7, 8, 99, 100].map(|count| pattern.iter().copied().cycle().take(count).collect())
        };
        vec![
            ("guarded-prizes", repeating(&[1, TOP]).into()),
            ("changing-parity", repeating(&[TOP, 1, 1]).into()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("numbers", 1000, |size, random| growth::list(random, size, TOP))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
