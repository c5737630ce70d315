//! Turning connected sets of coins.

use std::collections::HashMap;

use referee::literal::rules::Coins;
use referee::prelude::*;
use referee::shapes::grid::Grid;

const SIDE: u64 = 100;

/// Tails at this cell is worth 2 to this power.
fn bit((row, column): (usize, usize)) -> usize {
    if row == 0 || column == 0 {
        (row + column + 1).trailing_zeros() as usize
    } else {
        row + column
    }
}

fn tails(grid: &Grid) -> impl Iterator<Item = (usize, usize)> {
    let [rows, columns] = grid.shape();
    iproduct!(0..rows, 0..columns).filter(|&(row, column)| grid.0[row][column] != 0)
}

/// The least grid with tails at these cells.
fn with_tails(cells: &[(usize, usize)]) -> Grid {
    let (rows, columns) =
        cells.iter().fold((0, 0), |far, cell| (cell.0.max(far.0), cell.1.max(far.1)));
    let mut grid = Grid::filled(rows + 1, columns + 1, 0);
    cells.iter().for_each(|&(row, column)| grid.0[row][column] = 1);
    grid
}

struct Problem;

impl Referee for Problem {
    /// 1 is tails.
    type Case = Grid;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(50);
    const WIN: &str = "-_-";
    const LOSS: Option<&str> = Some("=_=");
    const SMALL: &str = "grids of up to 9 coins";
    const HEAVY_CASES: usize = 500;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let rows = reader.number("the number of rows", 1..=SIDE)?;
        let columns = reader.number("the number of columns", 1..=SIDE)?;
        let row = |_| {
            let coins = reader.word("a row of coins")?;
            ensure!(coins.len() as u64 == columns, "expected {columns} coins, found `{coins}`");
            Ok(coins.bytes().map(|coin| u64::from(!coin.eq_ignore_ascii_case(&b'H'))).collect())
        };
        (0..rows).map(row).try_collect().map(Grid)
    }

    fn write(grid: &Self::Case, writer: &mut Writer) {
        writer.line(grid.shape());
        for row in &grid.0 {
            writer.line([String::from_iter(
                row.iter().map(|&coin| if coin == 0 { 'H' } else { 'T' }),
            )]);
        }
    }

    fn reaches(grid: &Self::Case) -> bool {
        grid.shape().iter().product::<usize>() <= 12
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut searches = HashMap::new();
        move |grid| {
            let [rows, columns] = grid.shape();
            let coins = Coins::new(rows, columns).expect("a grid within reach");
            let search = searches.entry([rows, columns]).or_insert_with(|| Search::new(coins));
            search
                .wins(&tails(grid).map(|(row, column)| coins.coin(row, column)).sum())
                .map(Self::verdict)
        }
    }

    fn settle(grid: &Self::Case) -> Option<Self::Case> {
        let mut odd_one_out = [None; 2 * SIDE as usize];
        for cell in tails(grid) {
            odd_one_out[bit(cell)] = odd_one_out[bit(cell)].xor(Some(cell));
        }
        let mut settled = grid.clone();
        odd_one_out.into_iter().flatten().for_each(|(row, column)| settled.0[row][column] = 0);
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        let shapes = iproduct!(1..=9, 1..=9).filter(|(rows, columns)| rows * columns <= 9);
        shapes.flat_map(|(rows, columns)| Grid::all(rows, columns, 0..=1)).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let rows = size.count(random, 1..=SIDE, 6);
        let columns = match size {
            Size::Wide => random.number(1..=SIDE),
            _ => size.count(random, 1..=SIDE, 12 / rows),
        };
        Grid::random(random, rows, columns, 0..=1)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let sides = [1, 2, SIDE as usize - 1, SIDE as usize];
        let shapes = iproduct!(sides, sides).flat_map(|(rows, columns)| {
            [Grid::filled(rows, columns, 1), with_tails(&[(rows - 1, columns - 1)])]
        });
        shapes.collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let last = SIDE as usize - 1;
        let on_diagonal = |sum: usize| (sum / 2, sum - sum / 2);
        let lone = (2..=2 * last).map(|sum| with_tails(&[on_diagonal(sum)]));
        // A shift past the width of a word wraps round, and these two then cancel.
        let wrapped = iproduct!([32, 64, 128], [2, 31, 63, 70])
            .map(|(word, sum)| with_tails(&[on_diagonal(sum), on_diagonal(sum + word)]));
        // A border coin, beside the first coin of the same worth.
        let twin = |cell| (0, (1 << bit(cell)) - 1);
        let border = (1..=last).flat_map(|index| [(index, 0), (0, index)]);
        let inner_twins = (2..=6).map(|bit| with_tails(&[((1 << bit) - 1, 0), on_diagonal(bit)]));
        vec![
            ("lone-coin", lone.collect()),
            ("wrapped-shift", wrapped.collect()),
            (
                "border-twins",
                border.map(|cell| with_tails(&[cell, twin(cell)])).chain(inner_twins).collect(),
            ),
        ]
    }

    fn growth() -> Vec<Family> {
        use growth::{counted, line, repeated};

        vec![Family::new("rows and columns", 100, |size, random| {
            counted(50, || {
                line([size, size])
                    + &repeated(size, || {
                        repeated(size, || ["H", "T"][random.index(2)].into()) + "\n"
                    })
            })
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
