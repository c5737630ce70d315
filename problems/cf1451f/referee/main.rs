//! Nullify The Matrix.

mod rules;

use std::collections::HashMap;

use referee::prelude::*;
use referee::shapes::grid::Grid;
use rules::Nullify;

const MOST_SIDE: u64 = 100;
const TOP: u64 = 1_000_000;

/// The largest entry that the search allows, at the start and in play. It is one less than a power
/// of two, so an xor of entries never exceeds it.
fn cap(rows: usize, columns: usize) -> u64 {
    if rows * columns <= 4 { 3 } else { 1 }
}

/// A grid of zeros, apart from `value` in these cells.
fn marked([rows, columns]: [usize; 2], cells: &[(usize, usize)], value: u64) -> Grid {
    let mut grid = Grid::filled(rows, columns, 0);
    cells.iter().for_each(|&(row, column)| grid.0[row][column] = value);
    grid
}

struct Problem;

impl Referee for Problem {
    type Case = Grid;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(10);
    const WIN: &str = "Ashish";
    const LOSS: Option<&str> = Some("Jeel");
    const SMALL: &str = "up to 3 × 3, with entries capped at 3 (up to 4 cells) or at 1";
    const HEAVY_CASES: usize = 10;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let rows = reader.number("the number of rows", 1..=MOST_SIDE)?;
        let columns = reader.number("the number of columns", 1..=MOST_SIDE)?;
        (0..rows).map(|_| reader.numbers(columns, "an entry", 0..=TOP)).try_collect().map(Grid)
    }

    fn write(grid: &Self::Case, writer: &mut Writer) {
        writer.line(grid.shape());
        grid.0.iter().for_each(|row| writer.line(row));
    }

    fn reaches(grid: &Self::Case) -> bool {
        let [rows, columns] = grid.shape();
        rows.max(columns) <= 3 && piles::largest(&grid.0.concat()) <= cap(rows, columns)
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut searches = HashMap::new();
        move |grid| {
            let [rows, columns] = grid.shape();
            let game = Nullify { columns, cap: cap(rows, columns) };
            let search = searches.entry([rows, columns]).or_insert_with(|| Search::new(game));
            search.wins(&grid.0.concat()).map(Self::verdict)
        }
    }

    /// Makes a winning move of Nim in each diagonal that has one.
    fn settle(grid: &Self::Case) -> Option<Self::Case> {
        let [rows, columns] = grid.shape();
        let mut settled = grid.clone();
        for sum in 0..rows + columns - 1 {
            let first = sum.saturating_sub(columns - 1);
            let diagonal = (first..rows.min(sum + 1)).map(|row| grid.0[row][sum - row]);
            if let Some((index, left)) = piles::winning_move(&diagonal.collect_vec()) {
                settled.0[first + index][sum - first - index] = left;
            }
        }
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        let all = |(rows, columns)| Grid::all(rows, columns, 0..=cap(rows, columns));
        iproduct!(1..=3, 1..=3).flat_map(all).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let [rows, columns] = [(); 2].map(|()| size.count(random, 1..=MOST_SIDE, 3));
        let values = size.values(random, 0..=TOP, cap(rows as usize, columns as usize));
        Grid::random(random, rows, columns, values)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let sides = [1, MOST_SIDE as usize];
        let filled = |(rows, columns, value)| Grid::filled(rows, columns, value);
        iproduct!(sides, sides, [0, TOP]).map(filled).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let corners = [(0, 0), (0, 29), (19, 0), (19, 29)];
        let pairs = [[(5, 5), (6, 6)], [(5, 6), (6, 5)], [(5, 5), (5, 7)], [(0, 29), (19, 10)]];
        vec![
            ("one-corner", corners.map(|cell| marked([20, 30], &[cell], 1 << 19)).into()),
            ("two-equal-cells", pairs.map(|cells| marked([20, 30], &cells, TOP)).into()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("rows", MOST_SIDE, |size, random| {
            let mut rows = || growth::repeated(size, || growth::row(random, MOST_SIDE, TOP));
            growth::counted(10, || format!("{size} {MOST_SIDE}\n{}", rows()))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
