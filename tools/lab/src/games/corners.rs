use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::{Cell, Corners};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, Source};
use crate::notation::{MoveName, moves, spaced_pairs, within};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;
use crate::theory::corners::{MOST_TRIES, nim_product, opposite_corner};

pub const ENTRY: Entry = Entry {
    name: "corners",
    rules: "Toggle the corners of a rectangle whose bottom right corner is lit. Cells are numbered from 1.",
    example: "1,1 2,2",
    problems: &["hdu3404"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(Corners, request.cells(1)?))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let places = 1..=request.up_to(8, 1..=256)?;
    let filler = Filler::of_values(Corners, request);
    filler.square("one light x,y in turning corners", ["x", "y"], places, |x, y| vec![(x, y)])
}

impl Playable for Corners {
    const MOVE_FORM: &str = "the lit corner, then the opposite one, each as ROW,COLUMN (`2,2 1,1`)";

    fn notation(&self, lit: &Vec<Cell>) -> String {
        spaced_pairs(lit)
    }

    fn picture(&self, lit: &Vec<Cell>) -> String {
        draw::cells(1, lit)
    }

    fn read_move(&self, lit: &Vec<Cell>, typed: &[u64]) -> Result<(Cell, Cell)> {
        let [x, y, a, b] = moves::exactly(typed)?;
        ensure!(lit.contains(&(x, y)), "{x},{y} is not lit");
        within("the opposite corner's row", a, 1..=x)?;
        within("the opposite corner's column", b, 1..=y)?;
        Ok(((x, y), (a, b)))
    }

    fn name_move(&self, _: &Vec<Cell>, &((x, y), (a, b)): &(Cell, Cell)) -> MoveName {
        let corners = [(x, y), (x, b), (a, y), (a, b)].into_iter().unique().collect_vec();
        MoveName { typed: vec![x, y, a, b], words: format!("toggle {}", spaced_pairs(&corners)) }
    }

    fn solve(&self, lit: &Vec<Cell>) -> Result<Analysis<(Cell, Cell)>> {
        let theorem = "the light x,y is worth the nim product of x and y";
        let values = lit.iter().map(|&(x, y)| nim_product(x, y)).collect_vec();
        let mut analysis = Analysis::of_sum(Source::Theorem(theorem), &values, |index, value| {
            Some((lit[index], opposite_corner(lit[index], values[index] ^ value)?))
        });
        if analysis.grundy != Some(0) && analysis.best_move.is_none() {
            analysis.remarks.push(format!("No winning move was found in {MOST_TRIES} tries"));
        }
        Ok(analysis)
    }

    fn working(&self, lit: &Vec<Cell>, parts: &[u64]) -> String {
        working::of_parts("light", lit.iter().map(|(x, y)| format!("light {x},{y}")), parts)
    }
}
