//! The mistakes in a sliding game.

mod record;
mod rules;

use record::{Record, snake};
use referee::literal::rules::Game;
use referee::prelude::*;
use referee::shapes::matching;
use rules::{BLACK, GAP, WHITE};

const SIDE: u64 = 40;
/// The statement allows 1,000, but the gap never returns to a cell, and a round moves it twice.
const MOST_ROUNDS: usize = (SIDE * SIDE - 1) as usize / 2;

/// The answer, from whether the player about to move wins before each move.
fn mistakes(wins: &[bool]) -> String {
    let rounds = wins.iter().tuples().positions(|(&before, &after)| before && after).collect_vec();
    [rounds.len()].into_iter().chain(rounds.iter().map(|index| index + 1)).join("\n")
}

/// Every whole game on one board that the starter loses.
fn games(columns: usize, board: Vec<u8>) -> Vec<Record> {
    let start = Record { columns, path: vec![rules::gap(&board)], board };
    let (game, mut lost) = (start.rules(), Vec::new());
    let mut pending = vec![((start.board.clone(), WHITE), start.path.clone())];
    while let Some((position, path)) = pending.pop() {
        if position.1 == WHITE && path.len() > 1 && game.moves(&position).next().is_none() {
            lost.push(Record { path: path.clone(), ..start.clone() });
        }
        for cell in game.moves(&position) {
            pending.push((game.after(&position, &cell), [&path[..], &[cell]].concat()));
        }
    }
    lost
}

fn text(record: &Record) -> Vec<String> {
    let Record { columns, board, path } = record;
    let mut lines = vec![format!("{} {columns}", record.rows())];
    lines.extend(board.chunks(*columns).map(|row| String::from_utf8_lossy(row).into_owned()));
    lines.push((path.len() / 2).to_string());
    lines.extend(
        path[1..].iter().map(|cell| format!("{} {}", cell / columns + 1, cell % columns + 1)),
    );
    lines
}

struct Problem;

impl Referee for Problem {
    type Case = Record;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "every game on a line of 3 to 7 cells, 2 × 2, 2 × 3, 3 × 2 and 2 × 4";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Record> {
        let rows = reader.number("the number of rows", 1..=SIDE as usize)?;
        let columns = reader.number("the number of columns", 1..=SIDE as usize)?;
        let mut board = Vec::new();
        for _ in 0..rows {
            let word = reader.word("a row of the board")?;
            let is_legal = word.len() == columns && word.chars().all(|cell| "OX.".contains(cell));
            ensure!(is_legal, "expected {columns} cells, each `O`, `X` or `.`, found `{word}`");
            board.extend(word.bytes());
        }
        ensure!(board.iter().filter(|&&cell| cell == GAP).count() == 1, "there must be one gap");
        let mut record = Record { columns, path: vec![rules::gap(&board)], board };
        let (game, mut position) = (record.rules(), (record.board.clone(), WHITE));
        for number in 1..=2 * reader.number("the number of rounds", 1..=MOST_ROUNDS)? {
            let row = reader.number("a row", 1..=rows)?;
            let cell = (row - 1) * columns + reader.number("a column", 1..=columns)? - 1;
            ensure!(game.moves(&position).contains(&cell), "move {number} is illegal");
            position = game.after(&position, &cell);
            record.path.push(cell);
        }
        ensure!(game.moves(&position).next().is_none(), "the starter can still move");
        Ok(record)
    }

    fn write(record: &Record, writer: &mut Writer) {
        text(record).iter().for_each(|line| writer.line([line]));
    }

    fn reaches(record: &Record) -> bool {
        record.board.len() <= 20
    }

    fn oracle() -> impl FnMut(&Record) -> Searched {
        |record| {
            let (mut search, mut wins) = (Search::new(record.rules()), Vec::new());
            let mut position = (record.board.clone(), WHITE);
            for cell in &record.path[1..] {
                wins.push(search.wins(&position)?);
                position = search.game.after(&position, cell);
            }
            Ok(mistakes(&wins))
        }
    }

    /// Goes through the game backwards, and adds the gap's cells to a matching of the other cells.
    fn second_method(record: &Record) -> String {
        let Record { columns, board, path } = record;
        let mut is_absent = vec![false; board.len()];
        path.iter().for_each(|&cell| is_absent[cell] = true);
        let is_useful = |cell| board[cell] == GAP || board[cell] == record.useful_colour(cell);
        let rest = matching::board(record.rows(), *columns, |at| is_useful(at) && !is_absent[at]);
        let all = matching::board(record.rows(), *columns, is_useful);
        let whites = board.iter().positions(|&cell| cell == WHITE).collect_vec();
        let mut matching = matching::Kuhn::maximum(&rest, &whites);
        matching.neighbours = &all;
        let grows = |&cell: &usize| {
            is_absent[cell] = false;
            matching.seen.clone_from(&is_absent);
            matching.augment(cell)
        };
        let mut wins = path.iter().rev().map(grows).collect_vec();
        wins.reverse();
        mistakes(&wins)
    }

    fn small() -> Vec<Record> {
        let lines = (3..=7).flat_map(|length| [(1, length), (length, 1)]);
        let shapes = lines.chain([(2, 2), (2, 3), (3, 2), (2, 4)]);
        let mut records = Vec::new();
        for (height, columns) in shapes {
            let cells = height * columns;
            for (gap, mut board) in
                iproduct!(0..cells, rows(cells - 1..=cells - 1, [WHITE, BLACK].into_iter()))
            {
                board.insert(gap, GAP);
                records.extend(games(columns, board));
            }
        }
        records
    }

    fn any(random: &mut Random, size: Size) -> Record {
        let rows = size.count(random, 1..=SIDE, 4) as usize;
        let columns = size.count(random, 3..=SIDE, 5) as usize;
        let (rounds, rarity) = match size {
            Size::Heavy => (MOST_ROUNDS, 50),
            Size::Long | Size::Largest => (MOST_ROUNDS, random.spread(4..=100)),
            _ => (
                random.number(1..=MOST_ROUNDS.min(rows * columns / 2) as u64) as usize,
                random.spread(3..=30),
            ),
        };
        Record::random(random, rows, columns, rounds, rarity)
    }

    fn boundary(_: &mut Random) -> Vec<Record> {
        let shapes =
            [(1, 3, 1), (3, 1, 1), (1, 40, 19), (40, 1, 19), (40, 40, 1), (40, 40, MOST_ROUNDS)];
        let game = |(rows, columns, rounds)| {
            Record::along(rows, columns, snake(rows, columns, rounds), |_| true)
        };
        shapes.map(game).into()
    }

    fn attacks(_: &mut Random) -> Attacks<Record> {
        let game = |side| Record::along(side, side, snake(side, side, MOST_ROUNDS), |_| true);
        vec![("chessboard", vec![game(39), game(40)])]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cells", SIDE * SIDE, |size, random| {
            let side = size.isqrt() as usize;
            let path = snake(side, side, side * side / 3);
            text(&Record::along(side, side, path, |_| !random.one_in(50))).join("\n") + "\n"
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
