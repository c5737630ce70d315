//! The Chomp boards that need no search. A board is the heights of its columns.

use std::cmp::Ordering;

use itertools::Itertools;

/// The column and the row of a counter, both from 0.
pub type Bite = (usize, u64);

#[derive(Clone, Copy)]
pub struct Rectangle {
    pub rows: u64,
    pub columns: u64,
}

/// What a simple strategy says of a board.
pub struct Strategy {
    pub rule: &'static str,
    /// `None` if the board is lost.
    pub bite: Option<Bite>,
}

/// The columns that still have counters.
pub fn standing(heights: &[u64]) -> &[u64] {
    &heights[..heights.partition_point(|&height| height > 0)]
}

/// The size of a board that is a rectangle.
pub fn rectangle(heights: &[u64]) -> Option<Rectangle> {
    let heights = standing(heights);
    let &rows = heights.iter().all_equal_value().ok()?;
    Some(Rectangle { rows, columns: heights.len() as u64 })
}

/// Every rectangle is won, except the losing counter alone.
pub fn is_won_by_stealing(heights: &[u64]) -> bool {
    rectangle(heights).is_some_and(|size| size.rows > 1 || size.columns > 1)
}

/// The strategy for an L shape, for two rows, for two columns or for a square.
pub fn strategy(heights: &[u64]) -> Option<Strategy> {
    let arms =
        |bite| Strategy { rule: "leave two equal arms, which are two equal Nim piles", bite };
    let two_lines = |bite| Strategy {
        rule: "on two lines, leave the one with the losing counter longer by one",
        bite,
    };
    let heights = standing(heights);
    let width = heights.len();
    let second_row = heights.partition_point(|&height| height > 1);
    let strategy = match *heights {
        // An L shape.
        [tall, ..] if second_row <= 1 => match tall.cmp(&(width as u64)) {
            Ordering::Greater => arms(Some((0, width as u64))),
            Ordering::Less => arms(Some((tall as usize, 0))),
            Ordering::Equal => arms(None),
        },
        // Two rows.
        [2, ..] => match width - second_row {
            0 => two_lines(Some((second_row - 1, 1))),
            1 => two_lines(None),
            _ => two_lines(Some((second_row + 1, 0))),
        },
        // Two columns.
        [tall, short] => match tall - short {
            0 => two_lines(Some((1, short - 1))),
            1 => two_lines(None),
            _ => two_lines(Some((0, short + 1))),
        },
        // A square.
        [tall, .., short] if tall == short && tall == width as u64 => arms(Some((1, 1))),
        _ => return None,
    };
    Some(strategy)
}
