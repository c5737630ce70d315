use super::prelude::*;
use crate::rules::{Cell, Corners};
use crate::sums::Sum;

pub const GAME: Entry = Entry {
    name: "corners",
    rules: "Toggle the corners of a rectangle whose bottom right corner is lit. Cells are numbered from 1.",
    example: "1,1 2,2",
    problems: &["hdu3404"],
    open: |request| Opened::at(Corners, request.cells(1)?),
    table,
};

fn table(request: &mut TableRequest) -> Result<Table> {
    let places = 1..=request.up_to(8, 1..=64)?;
    let filler = Filler::or_parts(Corners, Shows::Grundy.or_as_asked(request));
    let (rows, columns) = (("x", places.clone()), ("y", places));
    filler.grid("one light x,y in turning corners", rows, columns, |x, y| Some(vec![(x, y)]))
}

impl Sum for Corners {
    type Part = Cell;

    fn parts(&self, lit: &Vec<Cell>) -> impl Iterator<Item = Cell> {
        lit.iter().copied()
    }

    fn alone(&self, light: Cell) -> Vec<Cell> {
        vec![light]
    }
}

impl Lab for Corners {
    const MOVE_FORM: &str = "the lit corner, then the opposite one, each as ROW,COLUMN (`2,2 1,1`)";

    fn write(&self, lit: &Vec<Cell>) -> String {
        spaced_pairs(lit)
    }

    fn draw(&self, lit: &Vec<Cell>) -> String {
        draw::cells(1, lit)
    }

    fn read_move(&self, lit: &Vec<Cell>, typed: &[u64]) -> Result<(Cell, Cell)> {
        let [x, y, a, b] = takes::exactly(typed)?;
        ensure!(lit.contains(&(x, y)), "{x},{y} is not lit");
        within("the opposite corner's row", a, 1..=x)?;
        within("the opposite corner's column", b, 1..=y)?;
        Ok(((x, y), (a, b)))
    }

    fn name_move(&self, _: &Vec<Cell>, &((x, y), (a, b)): &(Cell, Cell)) -> (Vec<u64>, String) {
        let corners = [(x, y), (x, b), (a, y), (a, b)].into_iter().unique().collect_vec();
        (vec![x, y, a, b], format!("toggle {}", spaced_pairs(&corners)))
    }

    fn solve(&self, lit: &Vec<Cell>) -> Result<Analysis<(Cell, Cell)>> {
        Analysis::by_parts(*self, lit)
    }

    fn working(&self, lit: &Vec<Cell>, parts: &[u64]) -> String {
        working::of_parts("light", lit.iter().map(|(x, y)| format!("light {x},{y}")), parts)
    }
}
