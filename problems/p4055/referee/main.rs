//! A game in a maze: choose the start of vertex geography, and let the opponent move first.

use referee::literal::rules::Geography;
use referee::prelude::*;
use referee::shapes::grid::Grid;
use referee::shapes::matching::{self, Kuhn};

const SIDE: u64 = 100;
/// Any other value is an open cell.
const WALL: u64 = 0;

/// The open cells, and the neighbours of every cell.
fn graph(maze: &Grid) -> (Vec<usize>, Vec<Vec<usize>>) {
    let ([rows, columns], cells) = (maze.shape(), maze.0.concat());
    let open = cells.iter().positions(|&cell| cell != WALL).collect();
    (open, matching::board(rows, columns, |cell| cells[cell] != WALL))
}

/// The cells of each colour of the chessboard.
fn colours(maze: &Grid, cells: &[usize]) -> [Vec<usize>; 2] {
    let [_, columns] = maze.shape();
    let colour = |cell: usize| (cell / columns + cell % columns) % 2;
    [0, 1].map(|own| cells.iter().copied().filter(|&cell| colour(cell) == own).collect())
}

fn answer(maze: &Grid, winning: &[usize]) -> String {
    let [_, columns] = maze.shape();
    let line = |cell: &usize| format!("\n{} {}", cell / columns + 1, cell % columns + 1);
    if winning.is_empty() {
        "LOSE".into()
    } else {
        format!("WIN{}", winning.iter().map(line).join(""))
    }
}

/// About one cell in `rarity` is a wall.
fn random_maze(random: &mut Random, rows: u64, columns: u64, rarity: u64) -> Grid {
    let row = |_| (0..columns).map(|_| u64::from(!random.one_in(rarity))).collect();
    Grid((0..rows).map(row).collect())
}

fn drawn(side: u64, is_open: impl Fn(u64, u64) -> bool) -> Grid {
    Grid((0..side).map(|row| (0..side).map(|at| is_open(row, at).into()).collect()).collect())
}

fn lines(maze: &Grid) -> impl Iterator<Item = String> {
    maze.0.iter().map(|row| row.iter().map(|&cell| if cell == WALL { '#' } else { '.' }).collect())
}

struct Problem;

impl Referee for Problem {
    type Case = Grid;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = Some("LOSE");
    const SMALL: &str = "mazes of up to 9 cells, with sides up to 4";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Grid> {
        let rows = reader.number("the number of rows", 1..=SIDE)?;
        let columns = reader.number("the number of columns", 1..=SIDE as usize)?;
        let row = |_| {
            let word = reader.word("a row of the maze")?;
            let is_legal = word.len() == columns && word.chars().all(|cell| ".#".contains(cell));
            ensure!(is_legal, "expected {columns} cells, each `.` or `#`, found `{word}`");
            Ok(word.chars().map(|cell| u64::from(cell == '.')).collect())
        };
        (0..rows).map(row).try_collect().map(Grid)
    }

    fn write(maze: &Grid, writer: &mut Writer) {
        writer.line(maze.shape());
        lines(maze).for_each(|line| writer.line([line]));
    }

    fn reaches(maze: &Grid) -> bool {
        maze.shape().iter().product::<usize>() <= 20
    }

    fn oracle() -> impl FnMut(&Grid) -> Searched {
        |maze| {
            let (open, neighbours) = graph(maze);
            let mut search = Search::new(Geography(neighbours));
            let mut winning = Vec::new();
            for cell in open {
                if !search.wins(&(cell, 0))? {
                    winning.push(cell);
                }
            }
            Ok(answer(maze, &winning))
        }
    }

    fn second_method(maze: &Grid) -> String {
        let (open, neighbours) = graph(maze);
        let avoidable = |side: Vec<usize>| {
            let seen = Kuhn::maximum(&neighbours, &side).seen;
            side.into_iter().filter(move |&cell| seen[cell])
        };
        answer(maze, &colours(maze, &open).into_iter().flat_map(avoidable).sorted().collect_vec())
    }

    /// Walls up the cells that one maximum matching leaves uncovered.
    fn settle(maze: &Grid) -> Option<Grid> {
        let ((open, neighbours), [_, columns]) = (graph(maze), maze.shape());
        let partner = Kuhn::maximum(&neighbours, &colours(maze, &open)[0]).partner;
        let mut settled = maze.clone();
        for cell in open.into_iter().filter(|&cell| partner[cell].is_none()) {
            settled.0[cell / columns][cell % columns] = WALL;
        }
        Some(settled)
    }

    fn small() -> Vec<Grid> {
        let shapes = iproduct!(1..=4, 1..=4).filter(|(rows, columns)| rows * columns <= 9);
        shapes.flat_map(|(rows, columns)| Grid::all(rows, columns, 0..=1)).collect()
    }

    fn any(random: &mut Random, size: Size) -> Grid {
        let (rows, columns) = (size.count(random, 1..=SIDE, 4), size.count(random, 1..=SIDE, 5));
        let rarity = if size == Size::Heavy { 50 } else { random.spread(3..=40) };
        random_maze(random, rows, columns, rarity)
    }

    fn boundary(_: &mut Random) -> Vec<Grid> {
        let shapes = [(1, 1), (1, 100), (99, 1), (99, 99), (100, 100)];
        iproduct!(shapes, 0..=1)
            .map(|((rows, columns), cell)| Grid::filled(rows, columns, cell))
            .collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Grid> {
        let corners = [(0, 0), (SIDE - 1, SIDE - 1)];
        // The top lacks cells of one colour and the bottom of the other, so paths must run far.
        let is_hole = |row: u64, at: u64| row % 3 == 1 && at % 6 == (row + row / 50) % 2;
        vec![
            (
                "snake",
                vec![drawn(99, |row, at| row % 2 == 0 || at == [98, 0][row as usize / 2 % 2])],
            ),
            ("isolated-cells", vec![drawn(SIDE, |row, at| (row + at) % 2 == 0)]),
            ("two-corners-cut", vec![drawn(SIDE, |row, at| !corners.contains(&(row, at)))]),
            ("far-partners", vec![drawn(SIDE, |row, at| !is_hole(row, at))]),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cells", SIDE * SIDE, |size, random| {
            let side = size.isqrt();
            format!("{side} {side}\n{}\n", lines(&random_maze(random, side, side, 50)).join("\n"))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
