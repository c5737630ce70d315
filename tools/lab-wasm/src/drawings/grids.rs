//! Games on a grid. A piece's numbers are its row and its column.

use itertools::Itertools;
use lab::engine::Board;
use rules::{Cell, Chomp, Turning};

use super::{Drawing, Picking, joined, position};
use crate::figure::{Face, Figure, Layout, Piece};

pub const CHOMP: Drawing = Drawing {
    game: "chomp",
    picking: Picking::One,
    fits: |start| matches!(top_right_counter(start), (..=8, ..=10)),
    room: "8 rows and 10 columns",
    figure: chomp,
    typed: joined,
};

pub const TURNING: Drawing = Drawing {
    game: "turning",
    picking: Picking::Two,
    fits: |start| matches!(far_corner(start), (..=9, ..=9)),
    room: "the rows and columns from 0 to 9",
    figure: turning,
    typed: joined,
};

fn grid(rows: Vec<u64>, columns: Vec<u64>, face: impl Fn(Cell) -> Face) -> Figure {
    let piece = |(&row, &column)| Piece {
        numbers: vec![row, column],
        label: None,
        face: face((row, column)),
    };
    let pieces = rows.iter().cartesian_product(&columns).map(piece).collect();
    Figure { layout: Layout::Grid { rows, columns }, pieces }
}

fn top_right_counter(board: &dyn Board) -> Cell {
    let heights = position::<Chomp>(board);
    (heights.first().copied().unwrap_or(0), heights.len() as u64)
}

fn chomp(start: &dyn Board, now: &dyn Board) -> Figure {
    let (rows, columns) = top_right_counter(start);
    let heights = position::<Chomp>(now);
    grid((1..=rows).rev().collect(), (1..=columns).collect(), |(row, column)| {
        let is_there = row <= heights[column as usize - 1];
        if is_there && (row, column) == (1, 1) { Face::Poison } else { Face::up_or_gone(is_there) }
    })
}

/// The last row and the last column that have a face-up piece.
fn far_corner(board: &dyn Board) -> Cell {
    let face_up = position::<Turning>(board).iter();
    face_up.fold((0, 0), |(row, column), &(x, y)| (row.max(x), column.max(y)))
}

fn turning(start: &dyn Board, now: &dyn Board) -> Figure {
    let (row, column) = far_corner(start);
    let face_up = position::<Turning>(now);
    let face = |cell| if face_up.contains(&cell) { Face::Up } else { Face::Down };
    grid((0..=row).collect(), (0..=column).collect(), face)
}
