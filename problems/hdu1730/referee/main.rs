//! Northcott's game.

use std::collections::HashMap;

use referee::literal::rules::Northcott;
use referee::literal::search::Backward;
use referee::prelude::*;

const MOST: u64 = 1000;
const WIDEST: u64 = 100;

struct Problem;

impl Referee for Problem {
    /// The width, and in each row the starter's column and the opponent's.
    type Case = (u64, Vec<(u64, u64)>);

    const FRAMING: Framing = Framing::UntilEnd;
    const WIN: &str = "I WIN!";
    const LOSS: Option<&str> = Some("BAD LUCK!");
    const SMALL: &str = "up to 2 rows of width up to 6";
    const HEAVY_CASES: usize = 1_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of rows", 1..=MOST)?;
        let width = reader.number("the width", 2..=WIDEST)?;
        let rows = reader.pairs(count, "a column", 1..=width)?;
        ensure!(rows.iter().all(|(own, other)| own != other), "two pieces share a cell");
        Ok((width, rows))
    }

    fn write((width, rows): &Self::Case, writer: &mut Writer) {
        writer.line([rows.len() as u64, *width]);
        writer.pairs(rows);
    }

    fn reaches((width, rows): &Self::Case) -> bool {
        rows.len() <= 3 && *width <= 6
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut searches = HashMap::new();
        move |&(width, ref rows)| {
            let search =
                searches.entry(width).or_insert_with(|| Backward::new(Northcott { width }));
            search.outcome(rows).map(Self::verdict)
        }
    }

    fn settle((width, rows): &Self::Case) -> Option<Self::Case> {
        let gaps = rows.iter().map(|&(own, other)| own.abs_diff(other) - 1).collect_vec();
        let mut rows = rows.clone();
        if let Some((index, gap)) = piles::winning_move(&gaps) {
            let (own, other) = rows[index];
            rows[index].0 = if own < other { other - gap - 1 } else { other + gap + 1 };
        }
        Some((*width, rows))
    }

    fn small() -> Vec<Self::Case> {
        let boards = |width| {
            let placements = iproduct!(1..=width, 1..=width).filter(|(own, other)| own != other);
            rows(1..=2, placements).into_iter().map(move |rows| (width, rows))
        };
        (2..=6).flat_map(boards).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST, 3);
        let width = *size.values(random, 2..=WIDEST, 6).end();
        let row = |_| {
            let own = random.number(1..=width);
            (own, (own + random.number(0..=width - 2)) % width + 1)
        };
        (width, (0..count).map(row).collect())
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let counts = [1, 2, MOST as usize - 1, MOST as usize];
        let boards = iproduct!([2, 3, WIDEST], counts).flat_map(|(width, count)| {
            [(1, width), (width, 1), (width - 1, width)].map(|row| (width, vec![row; count]))
        });
        boards.collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let mirrored = (2..=WIDEST).map(|far| (WIDEST, vec![(1, far), (WIDEST, WIDEST + 1 - far)]));
        let last_row = (3..=WIDEST)
            .step_by(16)
            .map(|far| (WIDEST, [vec![(2, 1); MOST as usize - 1], vec![(1, far)]].concat()));
        vec![("mirrored-rows", mirrored.collect()), ("last-row-decides", last_row.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("rows", 1000, |size, random| {
            growth::repeated(100, || {
                format!("{size} 100\n")
                    + &growth::repeated(size, || {
                        growth::line([random.number(1..=50), random.number(51..=100)])
                    })
            })
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
