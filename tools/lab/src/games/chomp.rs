use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::{Chomp, Game};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID, sets_of};
use crate::notation::{COMMAS, MoveName, count, moves};
use crate::request::{Request, TableRequest};
use crate::show::draw;
use crate::table::{Body, Shows, Table};
use crate::theory::chomp::{
    Bite, Rectangle, Strategy, is_won_by_stealing, rectangle, standing, strategy,
};

/// Past either of these a rectangle's search would fail, so it is not tried.
const MOST_COUNTERS: u64 = 1000;
const MOST_BOARDS: u64 = 3_000_000;
const STEALING: &str = "\
Take only the top right counter. If that does not win, the opponent has a winning reply.
But that reply removes the top right counter anyway, so the first player could have made it first.";

pub const ENTRY: Entry = Entry {
    name: "chomp",
    rules: "Take a counter with all above and right of it. Whoever takes the bottom left one loses.",
    example: "3 4",
    problems: &["spojclk"],
    open,
    table,
};

/// Two numbers are the rows and columns of a rectangle. Any others, or any with a comma, are the
/// heights of the columns.
fn open(request: &mut Request) -> Result<Opened> {
    let has_comma = request.words.iter().any(|word| word.contains(COMMAS));
    let numbers = request.numbers()?;
    if let [rows, columns] = numbers[..]
        && !has_comma
    {
        return Ok(open_rectangle(Rectangle { rows, columns }));
    }
    ensure!(numbers.iter().rev().is_sorted(), "no column may be taller than the one before it");
    Ok(match rectangle(&numbers) {
        Some(size) => open_rectangle(size),
        None => Opened::board(Chomp, Chomp.canonical(numbers)),
    })
}

/// The board, or only the verdict if no move could be found.
fn open_rectangle(size @ Rectangle { rows, columns }: Rectangle) -> Opened {
    if rows == 0 || columns == 0 {
        return Opened::board(Chomp, Vec::new());
    }
    let has_strategy = (rows == columns || rows.min(columns) <= 2) && columns <= MOST_COUNTERS;
    if has_strategy || is_searchable(size) {
        return Opened::board(Chomp, vec![rows; columns as usize]);
    }
    let limit =
        format!("the search stops at {MOST_COUNTERS} counters or {MOST_BOARDS} smaller boards");
    Opened::stolen(format!("{rows} {columns}"), STEALING, limit)
}

fn is_searchable(Rectangle { rows, columns }: Rectangle) -> bool {
    if rows.saturating_mul(columns) > MOST_COUNTERS {
        return false;
    }
    // The boards that fit in the rectangle number (rows + columns) choose columns.
    let mut boards = 1;
    for column in 1..=columns {
        boards = boards * (rows + column) / column;
        if boards > MOST_BOARDS {
            return false;
        }
    }
    true
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let columns = request.length(5)?;
    let rows = request.up_to(3, 1..=WIDEST_GRID)?;
    let size = [count(rows, "row"), count(columns as u64, "column")].join(" and ");
    let title = format!("Lost Chomp boards that fit in {size}");
    let boards = sets_of(columns, 0..=rows)
        .map(|rising| Chomp.canonical(rising.into_iter().rev().collect()));
    Filler::by_search_alone(Chomp, Shows::Lost)
        .lost(&title, boards, |lost| Body::Boards { heights: lost.into_iter().sorted().collect() })
}

impl Playable for Chomp {
    const MOVE_FORM: &str = "ROW COLUMN of the counter, where the bottom left one is `1 1`";

    fn notation(&self, heights: &Vec<u64>) -> String {
        match (rectangle(heights), standing(heights)) {
            (Some(Rectangle { rows, columns }), _) => format!("{rows} {columns}"),
            (None, []) => "0".into(),
            (None, heights) => heights.iter().join(","),
        }
    }

    fn picture(&self, heights: &Vec<u64>) -> String {
        let heights = standing(heights);
        if heights.is_empty() || heights[0].max(heights.len() as u64) > draw::MOST_CELLS {
            return draw::piles("column", 1, heights);
        }
        let mark = |row, column| match (row, column) {
            (1, 1) => 'x',
            _ if row <= heights[column as usize - 1] => 'o',
            _ => ' ',
        };
        draw::grid((1..=heights[0]).rev(), 1..=heights.len() as u64, mark)
    }

    fn read_move(&self, heights: &Vec<u64>, typed: &[u64]) -> Result<Bite> {
        let [row, number] = moves::exactly(typed)?;
        let column = moves::index("column", number, standing(heights).len())?;
        let is_there = (1..=heights[column]).contains(&row);
        ensure!(is_there, "column {number} has no counter in row {row}");
        Ok((column, row - 1))
    }

    fn name_move(&self, _: &Vec<u64>, &(column, row): &Bite) -> MoveName {
        let row = row + 1;
        let column = column as u64 + 1;
        MoveName { typed: vec![row, column], words: format!("bite at row {row}, column {column}") }
    }

    fn solve(&self, heights: &Vec<u64>) -> Result<Analysis<Bite>> {
        if let Some(Strategy { rule, bite }) = strategy(heights) {
            Ok(Analysis::by_theorem(rule, bite.is_none(), || bite))
        } else if is_won_by_stealing(heights) {
            Ok(Analysis::by_stealing(*self, heights))
        } else {
            Analysis::by_search(*self, heights)
        }
    }

    fn working(&self, heights: &Vec<u64>, _: &[u64]) -> String {
        match standing(heights) {
            [] => "The opponent has taken the last counter.".into(),
            [1] => "Only the losing counter is left.".into(),
            _ if is_won_by_stealing(heights) => STEALING.into(),
            board if strategy(board).is_some() => "This shape has a simple strategy.".into(),
            _ => "Strategy stealing settles only rectangles. This board is won if some bite leaves a lost one.".into(),
        }
    }

    /// The smallest bite, which puts off the losing counter.
    fn any_move(&self, heights: &Vec<u64>) -> Option<Bite> {
        let (top, others) = standing(heights).split_last()?;
        Some((others.len(), top - 1))
    }
}
