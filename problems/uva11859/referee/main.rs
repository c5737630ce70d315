//! The division game.

use std::sync::LazyLock;

use referee::literal::rules::Division;
use referee::prelude::*;
use referee::shapes::grid::Grid;

const SIDE: u64 = 50;
const TOP: u64 = 10_000;

/// How many prime factors each entry has, with repeats.
static FACTORS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut factors = vec![0; TOP as usize + 1];
    for prime in 2..factors.len() {
        if factors[prime] == 0 {
            for multiple in (prime..factors.len()).step_by(prime) {
                factors[multiple] = factors[multiple / prime] + 1;
            }
        }
    }
    factors
});

fn pile(row: &[u64]) -> u64 {
    row.iter().map(|&entry| FACTORS[entry as usize]).sum()
}

/// Puts powers of two in place of entries until the row has `target` prime factors, if it can.
fn with_pile(row: &[u64], target: u64) -> Option<Vec<u64>> {
    let mut row = row.to_vec();
    for index in 0..row.len() {
        let (total, own) = (pile(&row), pile(&row[index..=index]));
        if total == target {
            break;
        }
        row[index] = 1 << (target + own).saturating_sub(total).clamp(1, TOP.ilog2().into());
    }
    (pile(&row) == target).then_some(row)
}

struct Problem;

impl Referee for Problem {
    type Case = Grid;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100_000);
    const WIN: &str = "YES";
    const LOSS: Option<&str> = Some("NO");
    const SMALL: &str = "up to 2 × 2 entries of 2 to 8";
    const HEAVY_CASES: usize = 800;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let rows = reader.number("the number of rows", 1..=SIDE)?;
        let columns = reader.number("the number of columns", 1..=SIDE)?;
        (0..rows).map(|_| reader.numbers(columns, "an entry", 2..=TOP)).try_collect().map(Grid)
    }

    fn write(grid: &Self::Case, writer: &mut Writer) {
        writer.line(grid.shape());
        grid.0.iter().for_each(|row| writer.line(row));
    }

    fn reaches(Grid(rows): &Self::Case) -> bool {
        rows.iter().all(|row| piles::largest(row) <= 30) && pile(&rows.concat()) <= 12
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Division);
        move |Grid(rows)| search.wins(rows).map(Self::verdict)
    }

    fn label(number: usize) -> String {
        format!("Case #{number}: ")
    }

    fn settle(Grid(rows): &Self::Case) -> Option<Self::Case> {
        let sum = piles::nim_sum(rows.iter().map(|row| pile(row)));
        let mut changes = rows.iter().map(|row| with_pile(row, pile(row) ^ sum)).enumerate();
        let (index, row) = changes.find_map(|(index, row)| Some((index, row?)))?;
        let mut settled = rows.clone();
        settled[index] = row;
        Some(Grid(settled))
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(1..=2, 1..=2)
            .flat_map(|(rows, columns)| Grid::all(rows, columns, 2..=8))
            .collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let rows = size.count(random, 1..=SIDE, 4);
        let columns = size.count(random, 1..=SIDE, 4 / rows.min(4));
        let entries = size.values(random, 2..=TOP, 15);
        Grid::random(random, rows, columns, entries)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        // 8192 has the most prime factors, and 9973 is the largest prime.
        let sides = [1, 2, SIDE as usize - 1, SIDE as usize];
        let grids = iproduct!(sides, sides, [2, 8192, 9973, TOP]);
        grids.map(|(rows, columns, entry)| Grid::filled(rows, columns, entry)).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let every_entry = (2..=TOP).map(|entry| Grid(vec![vec![entry], vec![1 << pile(&[entry])]]));
        let least = vec![2; SIDE as usize];
        let one_bit = (0..10).filter_map(|bit| {
            Some(Grid(vec![with_pile(&least, SIDE + (1 << bit))?, least.clone()]))
        });
        vec![
            ("every-entry", every_entry.collect()),
            ("rows-apart-by-a-power-of-two", one_bit.collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("rows and columns", 50, |size, random| {
            growth::counted(40, || {
                growth::line([size, size]) + &growth::row(random, size * size, 10_000)
            })
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
