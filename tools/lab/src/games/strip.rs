use anyhow::{Context, Result, ensure};
use rules::{Slide, Strip};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, Source, WIDEST_GRID};
use crate::notation::{MoveName, moves, spaced};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;

pub const ENTRY: Entry = Entry {
    name: "strip",
    rules: "Slide a token left along cells numbered from 0. Tokens may pass and share cells.",
    example: "3 5",
    problems: &["hdu1849"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(Strip, request.numbers()?))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let cells = 0..=request.up_to(7, 1..=WIDEST_GRID)?;
    let filler = Filler::of_values(Strip, request);
    let axes = ["one token", "the other"];
    filler.square("two tokens on a strip, by their cells", axes, cells, |x, y| vec![x, y])
}

impl Playable for Strip {
    const MOVE_FORM: &str = "FROM TO (`5 2` slides a token from cell 5 to cell 2)";

    fn notation(&self, cells: &Vec<u64>) -> String {
        spaced(cells)
    }

    fn picture(&self, cells: &Vec<u64>) -> String {
        draw::strip(0, cells)
    }

    fn read_move(&self, cells: &Vec<u64>, typed: &[u64]) -> Result<Slide> {
        let [from, to] = moves::exactly(typed)?;
        let token = cells.iter().position(|&cell| cell == from);
        let token = token.with_context(|| format!("there is no token on cell {from}"))?;
        ensure!(to < from, "a token must go left, to a lower cell");
        Ok(Slide { token, to })
    }

    fn name_move(&self, cells: &Vec<u64>, &Slide { token, to }: &Slide) -> MoveName {
        let from = cells[token];
        MoveName {
            typed: vec![from, to],
            words: format!("slide a token from cell {from} to cell {to}"),
        }
    }

    fn solve(&self, cells: &Vec<u64>) -> Result<Analysis<Slide>> {
        let slide = |token, to| Some(Slide { token, to });
        Ok(Analysis::of_sum(Source::Theorem("Bouton's theorem"), cells, slide))
    }

    fn working(&self, cells: &Vec<u64>, _: &[u64]) -> String {
        let reason = "A token on cell n is a Nim pile of n stones:";
        working::xor(reason, &working::numbered("token", cells))
    }
}
