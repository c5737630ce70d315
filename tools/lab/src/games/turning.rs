use anyhow::{Result, ensure};
use rules::{Cell, Turning};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, Source, WIDEST_GRID};
use crate::notation::{MoveName, moves, spaced_pairs};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;

pub const ENTRY: Entry = Entry {
    name: "turning",
    rules: "Turn a face-up piece, and one earlier piece of its row or column. Both are numbered from 0.",
    example: "2,3 0,5",
    problems: &[],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(Turning, request.cells(0)?))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let places = 0..=request.up_to(7, 1..=WIDEST_GRID)?;
    let filler = Filler::of_values(Turning, request);
    let axes = ["row", "column"];
    filler.square("one face-up piece in the turning game", axes, places, |x, y| vec![(x, y)])
}

impl Playable for Turning {
    const MOVE_FORM: &str =
        "the face-up piece, then the earlier one, each as ROW,COLUMN (`2,3 2,0`)";

    fn notation(&self, face_up: &Vec<Cell>) -> String {
        spaced_pairs(face_up)
    }

    fn picture(&self, face_up: &Vec<Cell>) -> String {
        draw::cells(0, face_up)
    }

    fn read_move(&self, face_up: &Vec<Cell>, typed: &[u64]) -> Result<(Cell, Cell)> {
        let [x, y, a, b] = moves::exactly(typed)?;
        ensure!(face_up.contains(&(x, y)), "{x},{y} is not face up");
        ensure!(a == x || b == y, "the two pieces must share a row or a column");
        ensure!((a, b) < (x, y), "the second piece must come before {x},{y}");
        Ok(((x, y), (a, b)))
    }

    fn name_move(&self, _: &Vec<Cell>, &((x, y), (a, b)): &(Cell, Cell)) -> MoveName {
        MoveName { typed: vec![x, y, a, b], words: format!("turn {x},{y} and {a},{b}") }
    }

    fn solve(&self, face_up: &Vec<Cell>) -> Result<Analysis<(Cell, Cell)>> {
        let theorem = "Bouton's theorem, on the rows and columns of the face-up pieces";
        Ok(Analysis::of_sum(Source::Theorem(theorem), &coordinates(face_up), |pile, lowered| {
            let (row, column) = face_up[pile / 2];
            Some(((row, column), if pile % 2 == 0 { (lowered, column) } else { (row, lowered) }))
        }))
    }

    fn working(&self, face_up: &Vec<Cell>, _: &[u64]) -> String {
        let names = face_up
            .iter()
            .flat_map(|(x, y)| [format!("row of {x},{y}"), format!("column of {x},{y}")]);
        let reason = "A move lowers the row or the column of a face-up piece, so each of those is a Nim pile:";
        working::xor(reason, &working::terms(names, &coordinates(face_up)))
    }
}

/// The row and the column of each piece in turn, which are the piles of a game of Nim.
fn coordinates(face_up: &[Cell]) -> Vec<u64> {
    face_up.iter().flat_map(|&(row, column)| [row, column]).collect()
}
