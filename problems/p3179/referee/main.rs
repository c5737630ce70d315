//! Turning multiples. One file holds many queries, so `any` makes the lost ones itself.

mod rules;
mod values;

use std::cell::RefCell;

use referee::prelude::*;
use values::Values;

const TOP: u64 = 1_000_000_000;
const MOST: u64 = 100;

thread_local!(static VALUES: RefCell<Values> = Values::new().into());

fn value(cells: u64, white: &[u64]) -> u64 {
    let of = |cell: &u64| VALUES.with_borrow_mut(|values| values.of((cells / cell) as u32)).into();
    piles::nim_sum(white.iter().map(of))
}

fn answer(wins: bool) -> &'static str {
    if wins { "Yes" } else { "No" }
}

/// Turns a few cells so that the position is lost, unless that breaks the statement.
fn lost(cells: u64, white: &[u64]) -> Option<Vec<u64>> {
    let mut turned = white.to_vec();
    while let sum @ 1.. = value(cells, &turned) {
        // A white cell holds the sum's top bit, so the sum always falls.
        let choices = (1..=cells.min(200)).flat_map(|x| [x, cells / x]).chain(turned.clone());
        let best =
            choices.min_by_key(|&cell| (sum ^ value(cells, &[cell]), turned.contains(&cell)))?;
        match turned.iter().position(|&cell| cell == best) {
            Some(index) => drop(turned.remove(index)),
            None => turned.push(best),
        }
    }
    Some(turned).filter(|turned| (1..=MOST).contains(&(turned.len() as u64)))
}

/// Half of the queries are lost, and a quarter lack one cell of a lost one.
fn queries(random: &mut Random, cells: u64, count: u64, white_cells: u64) -> Vec<Vec<u64>> {
    let query = |_| {
        // Uniformly random cells have tiny quotients.
        let white = std::iter::repeat_with(|| random.spread(1..=cells)).unique();
        let white = white.take(white_cells.min(cells.div_ceil(2)) as usize).collect_vec();
        match (lost(cells, &white), random.number(1..=4)) {
            (Some(lost), 1 | 2) => lost,
            (Some(lost), 3) if lost.len() > 1 => lost[1..].to_vec(),
            _ => white,
        }
    };
    (0..count).map(query).collect()
}

struct Problem;

impl Referee for Problem {
    /// The number of cells, and the white cells of each query.
    type Case = (u64, Vec<Vec<u64>>);

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "any white cells in rows of up to 9";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let cells = reader.number("the number of cells", 1..=TOP)?;
        let count = reader.number("the number of queries", 1..=MOST)?;
        let query = |_| {
            let count = reader.number("the number of white cells", 1..=MOST)?;
            let white = reader.numbers(count, "a cell", 1..=cells)?;
            ensure!(white.iter().all_unique(), "a cell is given twice");
            Ok(white)
        };
        Ok((cells, (0..count).map(query).try_collect()?))
    }

    fn write((cells, queries): &Self::Case, writer: &mut Writer) {
        writer.line([cells]);
        writer.line([queries.len()]);
        queries.iter().for_each(|white| writer.piles(white));
    }

    fn reaches(&(cells, _): &Self::Case) -> bool {
        cells <= 13
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(rules::TurningMultiples);
        move |(cells, queries)| {
            let start = |white: &Vec<u64>| (*cells, white.iter().map(|cell| 1 << cell).sum());
            let answers = queries.iter().map(|white| search.wins(&start(white)).map(answer));
            answers.process_results(|mut answers| answers.join("\n"))
        }
    }

    fn second_method((cells, queries): &Self::Case) -> String {
        queries.iter().map(|white| answer(value(*cells, white) != 0)).join("\n")
    }

    fn small() -> Vec<Self::Case> {
        let rows = |cells| (1..=cells).powerset().skip(1).map(move |white| (cells, vec![white]));
        (1..=9).flat_map(rows).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let cells = match size {
            Size::Tiny => random.number(1..=13),
            Size::Long => random.number(200..=1000),
            Size::Wide | Size::Mixed => random.spread(1..=TOP / 1000),
            Size::Largest | Size::Heavy => TOP,
        };
        let count = size.count(random, 1..=MOST, 10);
        let white_cells = size.count(random, 1..=MOST - 2, 6);
        (cells, queries(random, cells, count, white_cells))
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = vec![vec![1], vec![TOP], (1..=MOST).collect(), (TOP - MOST + 1..=TOP).collect()];
        vec![(1, vec![vec![1]]), (TOP, ends.into_iter().cycle().take(MOST as usize).collect())]
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let pairs = |cells: u64, chosen: std::ops::RangeInclusive<u64>| {
            (cells, chosen.filter_map(|cell| lost(cells, &[cell, cells / 2])).collect())
        };
        // Two tables usually meet at the square root.
        let squares = [999_999, 1_000_000, 1_000_999, 1_001_000];
        let first_cells = (1..=MOST).map(|cell| vec![cell, 1 + MOST]).collect();
        vec![
            ("square-root", squares.map(|cells| pairs(cells, 951..=1050)).into()),
            ("first-cells", vec![(TOP / 100, first_cells)]),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cells", TOP, |size, _| format!("{size}\n1\n1\n1\n"))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
