use anyhow::{Result, ensure};
use rules::Bash;

use crate::engine::{Analysis, Entry, Filler, LONGEST_ROW, Opened, Playable, Sizes};
use crate::notation::{MoveName, moves, positive};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;

pub const ENTRY: Entry = Entry {
    name: "bash",
    rules: "Take from 1 to --max stones from the one pile.",
    example: "23 --max 2",
    problems: &["hdu1846"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let [stones] = request.exactly()?;
    Ok(Opened::board(Bash { max_take: positive("--max", request.max.take())? }, stones))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let max_take = positive("--max", request.game.max.take().or(Some(3)))?;
    let stones = Sizes { name: "stones", range: 0..=request.up_to(20, 0..=LONGEST_ROW)? };
    let filler = Filler::of_values(Bash { max_take }, request);
    filler.row(&format!("Bash's game, taking 1 to {max_take}"), stones, |stones| stones)
}

impl Playable for Bash {
    const MOVE_FORM: &str = moves::FROM_PILE_FORM;

    fn notation(&self, &stones: &u64) -> String {
        format!("{stones} --max {}", self.max_take)
    }

    fn picture(&self, &stones: &u64) -> String {
        draw::pile(stones)
    }

    fn read_move(&self, &stones: &u64, typed: &[u64]) -> Result<u64> {
        let taken = moves::from_pile(stones, typed)?;
        ensure!(taken <= self.max_take, "a move takes at most {}", self.max_take);
        Ok(taken)
    }

    fn name_move(&self, &stones: &u64, &taken: &u64) -> MoveName {
        moves::name_from_pile(stones, taken)
    }

    fn solve(&self, &stones: &u64) -> Result<Analysis<u64>> {
        let over = stones % (self.max_take + 1);
        Ok(Analysis::by_value("Bash's rule of remainders", over, || Some(over)))
    }

    fn working(&self, &stones: &u64, _: &[u64]) -> String {
        let round = self.max_take + 1;
        let remainder = working::remainder(stones, round);
        format!(
            "Whatever one player takes, the other can bring the two moves to {round}.\n{remainder}"
        )
    }
}
