use crate::prelude::*;

/// Past either of these a rectangle's search would fail, so it is not tried.
const MOST_COUNTERS: u64 = 1000;
const MOST_BOARDS: u64 = 3_000_000;
const STEALING: &str = "\
Take only the top right counter. If that does not win, the opponent has a winning reply.
But that reply removes the top right counter anyway, so the first player could have made it first.";

impl Lab for Chomp {
    const NAME: &str = "chomp";
    const RULES: &str =
        "Take a counter with all above and right of it. Whoever takes the bottom left one loses.";
    const EXAMPLE: &str = "3 4";
    const PROBLEMS: &[&str] = &["spojclk"];
    const MOVE_FORM: &str = "ROW COLUMN of the counter, where the bottom left one is `1 1`";

    /// Two numbers are the rows and columns of a rectangle. Any others, or any with a comma, are the
    /// heights of the columns.
    fn open(request: &mut Request) -> Result<Opened> {
        let has_comma = request.words.iter().any(|word| word.contains(','));
        let numbers = request.numbers()?;
        let (rows, columns) = match numbers[..] {
            [rows, columns] if !has_comma => (rows, columns),
            _ => {
                let descends = numbers.iter().rev().is_sorted();
                ensure!(descends, "no column may be taller than the one before it");
                let heights = Chomp.canonical(numbers);
                let Some(size) = rectangle(&heights) else { return Opened::at(Chomp, heights) };
                size
            }
        };
        // The boards that fit in the rectangle number (rows + columns) choose columns.
        let choose = |boards: u64, column| {
            Some(boards * (rows + column) / column).filter(|&n| n <= MOST_BOARDS)
        };
        let counters = rows.saturating_mul(columns);
        if counters == 0 {
            return Opened::at(Chomp, Vec::new());
        }
        let has_strategy = (rows == columns || rows.min(columns) <= 2) && columns <= MOST_COUNTERS;
        if has_strategy || counters <= MOST_COUNTERS && (1..=columns).try_fold(1, choose).is_some()
        {
            return Opened::at(Chomp, vec![rows; columns as usize]);
        }
        let limit =
            format!("the search stops at {MOST_COUNTERS} counters or {MOST_BOARDS} smaller boards");
        Opened::stolen(format!("{rows} {columns}"), STEALING, &limit)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let (columns, rows) = (request.length(5)?, request.up_to(3, 1..=WIDEST_GRID)?);
        let size = [count(rows, "row"), count(columns as u64, "column")].join(" and ");
        let title = format!("Lost Chomp boards that fit in {size}");
        let boards = sets_of(columns, 0..=rows)
            .map(|rising| Chomp.canonical(rising.into_iter().rev().collect()));
        Filler::new(Chomp, Shows::Lost, false).lost(&title, boards, |lost| Body::Boards {
            heights: lost.into_iter().sorted().collect(),
        })
    }

    fn show(&self, heights: &Vec<u64>) -> (String, String) {
        let heights = standing(heights);
        let typed = match (rectangle(heights), heights) {
            (Some((rows, columns)), _) => format!("{rows} {columns}"),
            (None, []) => "0".into(),
            (None, heights) => heights.iter().join(","),
        };
        if heights.is_empty() || heights[0].max(heights.len() as u64) > 30 {
            return (typed, draw::piles("column", 1, heights));
        }
        let mark = |row, column| match (row, column) {
            (1, 1) => "x".into(),
            _ if row <= heights[column as usize - 1] => "o".into(),
            _ => String::new(),
        };
        (typed, draw::grid((1..=heights[0]).rev(), 1..=heights.len() as u64, mark))
    }

    fn read_move(&self, heights: &Vec<u64>, typed: &[u64]) -> Result<(usize, u64)> {
        let [row, number] = takes::exactly(typed)?;
        let column = takes::index("column", number, standing(heights).len())?;
        let is_there = (1..=heights[column]).contains(&row);
        ensure!(is_there, "column {number} has no counter in row {row}");
        Ok((column, row - 1))
    }

    fn name_move(&self, _: &Vec<u64>, &(column, row): &(usize, u64)) -> (Vec<u64>, String) {
        let (row, column) = (row + 1, column as u64 + 1);
        (vec![row, column], format!("bite at row {row}, column {column}"))
    }

    fn solve(&self, heights: &Vec<u64>) -> Result<Analysis<(usize, u64)>> {
        if let Some((rule, bite)) = strategy(standing(heights)) {
            return Ok(Analysis::by_theorem(rule, bite.is_none(), || bite));
        }
        match is_won_by_stealing(heights) {
            true => Ok(Analysis::by_stealing(*self, heights)),
            false => Analysis::by_search(*self, heights),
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
    fn any_move(&self, heights: &Vec<u64>) -> Option<(usize, u64)> {
        let (top, others) = standing(heights).split_last()?;
        Some((others.len(), top - 1))
    }
}

fn standing(heights: &[u64]) -> &[u64] {
    &heights[..heights.partition_point(|&height| height > 0)]
}

/// The rows and columns of a board that is a rectangle.
fn rectangle(heights: &[u64]) -> Option<(u64, u64)> {
    let heights = standing(heights);
    Some((*heights.iter().all_equal_value().ok()?, heights.len() as u64))
}

fn is_won_by_stealing(heights: &[u64]) -> bool {
    rectangle(heights).is_some_and(|size| size != (1, 1))
}

/// The shapes that have a simple strategy: its rule, and the bite unless the board is lost.
fn strategy(heights: &[u64]) -> Option<(&'static str, Option<(usize, u64)>)> {
    let two_lines = "on two lines, leave the one with the losing counter longer by one";
    let arms = "leave two equal arms, which are two equal Nim piles";
    let (width, twos) = (heights.len(), heights.partition_point(|&height| height > 1));
    Some(match *heights {
        [tall, ..] if twos <= 1 => {
            let bite = if tall > width as u64 { (0, width as u64) } else { (tall as usize, 0) };
            (arms, (tall != width as u64).then_some(bite))
        }
        [2, ..] if width == twos => (two_lines, Some((twos - 1, 1))),
        [2, ..] => (two_lines, (width > twos + 1).then_some((twos + 1, 0))),
        [tall, short] if tall == short => (two_lines, Some((1, short - 1))),
        [tall, short] => (two_lines, (tall > short + 1).then_some((0, short + 1))),
        [tall, .., short] if tall == short && tall == width as u64 => (arms, Some((1, 1))),
        _ => return None,
    })
}
