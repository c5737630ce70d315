use anyhow::{Context, Result};
use common::staircase_nim;
use itertools::Itertools;
use rules::{Staircase, Take};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID, rows_of};
use crate::notation::{MoveName, moves, spaced};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;
use crate::theory::nim::nim_take;

pub const ENTRY: Entry = Entry {
    name: "staircase",
    rules: "Move any number of stones down one step. The steps are 1, 2, 3...; the ground is out of play.",
    example: "2 0 5",
    problems: &[],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    // Steps merge, so what a move leaves may be more than 10^18.
    Ok(Opened::board(Staircase, request.numbers_within(0..=u64::MAX)?))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let length = request.length(3)?;
    let most = request.up_to(3, 1..=WIDEST_GRID)?;
    let title = format!("Lost staircases with 0 to {most} stones on each of steps 1 to {length}");
    Filler::list(Staircase, &title, rows_of(length, 0..=most), ["steps"], |steps| [spaced(steps)])
}

impl Playable for Staircase {
    const MOVE_FORM: &str = "STEP STONES (`3 2` moves 2 stones from step 3 to step 2)";

    fn notation(&self, steps: &Vec<u64>) -> String {
        spaced(steps)
    }

    fn picture(&self, steps: &Vec<u64>) -> String {
        draw::piles("step", 1, steps)
    }

    fn read_move(&self, steps: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        let take = moves::read_take("step", steps, typed)?;
        let below = take.pile.checked_sub(1).map_or(0, |below| steps[below]);
        below.checked_add(take.stones).context("a step must stay below 2^64 stones")?;
        Ok(take)
    }

    fn name_move(&self, _: &Vec<u64>, &Take { pile, stones }: &Take) -> MoveName {
        let below = if pile == 0 { "the ground".into() } else { format!("step {pile}") };
        MoveName {
            typed: vec![pile as u64 + 1, stones],
            words: format!("move {stones} from step {} to {below}", pile + 1),
        }
    }

    fn solve(&self, steps: &Vec<u64>) -> Result<Analysis<Take>> {
        Ok(solve(steps, |take| take))
    }

    fn working(&self, steps: &Vec<u64>, _: &[u64]) -> String {
        let reason = "Stones that leave an even step can be passed straight on, so only the odd steps count:";
        odd_steps(reason, steps)
    }
}

/// The value of a staircase, and the winning move as `translate` gives it in another game's terms.
pub fn solve<M>(steps: &[u64], translate: impl FnOnce(Take) -> M) -> Analysis<M> {
    let theorem = "staircase Nim is Nim on the odd steps";
    Analysis::by_value(theorem, staircase_nim(steps.iter().rev().copied()), || {
        let take = nim_take(&steps.iter().copied().step_by(2).collect_vec())?;
        Some(translate(Take { pile: 2 * take.pile, ..take }))
    })
}

/// The `reason` that the odd steps count, and their xor.
pub fn odd_steps(reason: &str, steps: &[u64]) -> String {
    working::xor(reason, &working::numbered("step", steps).into_iter().step_by(2).collect_vec())
}
