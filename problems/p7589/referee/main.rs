//! Northcott's game with limited retreats.

mod rules;

use referee::prelude::*;
use rules::{Board, LimitedRetreats};

const MOST_LINES: u64 = 100;
const FAR: i64 = 1000;

/// A height, the starter's position and the opponent's.
type Line = [i64; 3];

fn distances(lines: &[Line]) -> Vec<u64> {
    lines.iter().map(|&[_, black, white]| (black.max(white) - black.min(white)) as u64).collect()
}

fn stacked(pieces: impl IntoIterator<Item = (i64, i64)>) -> Vec<Line> {
    pieces.into_iter().zip(0..).map(|((black, white), height)| [height, black, white]).collect()
}

struct Problem;

impl Referee for Problem {
    /// The number of retreats and their greatest length, and the lines.
    type Case = ([u64; 2], Vec<Line>);

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100);
    const WIN: &str = "Yes";
    const LOSS: Option<&str> = Some("No");
    const SMALL: &str = "up to 2 lines with pieces on −2 to 2, and up to 2 retreats of up to 2";
    const HEAVY_CASES: usize = 100;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of lines", 1..=MOST_LINES)?;
        let retreats = reader.number("the number of retreats", 0..=100)?;
        let reach = reader.number("the longest retreat", 1..=20)?;
        let line = |_| {
            let height = reader.number("a height", -100..=100)?;
            let pieces = reader.numbers(2, "a position", -FAR..=FAR)?;
            ensure!(pieces[0] != pieces[1], "two pieces share a point");
            Ok([height, pieces[0], pieces[1]])
        };
        let lines: Vec<Line> = (0..count).map(line).try_collect()?;
        ensure!(lines.iter().map(|line| line[0]).all_unique(), "two lines share a height");
        Ok(([retreats, reach], lines))
    }

    fn write(([retreats, reach], lines): &Self::Case, writer: &mut Writer) {
        writer.line([""]);
        writer.line([lines.len() as u64, *retreats, *reach]);
        lines.iter().for_each(|line| writer.line(line));
    }

    fn reaches(([retreats, reach], lines): &Self::Case) -> bool {
        *retreats <= 2 && *reach <= 2 && lines.len() <= 3 && piles::largest(&distances(lines)) <= 6
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(LimitedRetreats);
        move |&([retreats, longest_retreat], ref lines)| {
            let board =
                Board { distances: distances(lines), retreats: [retreats; 2], longest_retreat };
            search.wins(&board).map(Self::verdict)
        }
    }

    fn settle((limits, lines): &Self::Case) -> Option<Self::Case> {
        let gaps = distances(lines).iter().map(|distance| distance - 1).collect_vec();
        let mut settled = lines.clone();
        if let Some((index, gap)) = piles::winning_move(&gaps) {
            let [_, black, white] = &mut settled[index];
            *black = *white + (*black - *white).signum() * (gap as i64 + 1);
        }
        Some((*limits, settled))
    }

    fn small() -> Vec<Self::Case> {
        let pieces = iproduct!(-2..=2, -2..=2).filter(|(black, white)| black != white);
        let cases = iproduct!(0..=2, 1..=2, rows(1..=2, pieces));
        cases.map(|(retreats, reach, pieces)| ([retreats, reach], stacked(pieces))).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST_LINES, 3) as usize;
        let limits = [size.value(random, 0..=100, 2), size.value(random, 1..=20, 2)];
        let far = *size.values(random, 1..=FAR as u64, 3).end() as i64;
        let heights = random.permutation(201).into_iter().take(count);
        let line = |height: u64| {
            let (black, other) = (random.signed(-far..=far), random.signed(-far..=far - 1));
            [height as i64 - 101, black, other + i64::from(other >= black)]
        };
        (limits, heights.map(line).collect())
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let pieces = [(-FAR, FAR), (FAR, -FAR), (FAR - 1, FAR), (-FAR, 1 - FAR)];
        let cases = iproduct!([[0, 1], [100, 20]], pieces, [1, 99, 100]);
        let cases = cases.map(|(limits, pieces, count)| (limits, stacked(vec![pieces; count])));
        let outermost = vec![[-100, -FAR, FAR], [100, 0, 1]];
        cases.chain([([0, 1], outermost)]).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let case = |gaps: Vec<u64>| {
            ([100, 20], stacked(gaps.into_iter().map(|gap| (-FAR, gap as i64 + 1 - FAR))))
        };
        let attacks = piles::nim_attacks(1999).into_iter();
        attacks.map(|(name, rows)| (name, rows.into_iter().map(case).collect())).collect()
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("lines", 30_000, |size, random| {
            let heights = random.permutation(size).into_iter();
            let lines = heights.map(|height| growth::line([height, 0, random.number(1..=1000)]));
            format!("1\n{size} 100 20\n{}", lines.collect::<String>())
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
