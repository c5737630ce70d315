use anyhow::Result;
use common::{misere_nim_loses, nim_sum};
use itertools::Itertools;
use rules::{Game, MisereNim, Nim, Take};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID, sets_of};
use crate::notation::{MoveName, count, spaced};
use crate::request::{Request, TableRequest};
use crate::show::working;
use crate::table::Table;
use crate::theory::nim::nim_take;

pub const ENTRY: Entry = Entry {
    name: "misere-nim",
    rules: "Take any number of stones from one pile. Whoever takes the last stone loses.",
    example: "1 1 1",
    problems: &["p4279"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(MisereNim, request.numbers()?))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let length = request.length(5)?;
    let most = request.up_to(3, 1..=WIDEST_GRID)?;
    let title = format!("Lost positions of misere Nim with 1 to {length} piles of 1 to {most}");
    let positions = (1..=length).flat_map(|length| sets_of(length, 1..=most));
    Filler::list(MisereNim, &title, positions, ["piles", "xor"], |piles| {
        [spaced(piles), nim_sum(piles.iter().copied()).to_string()]
    })
}

impl Playable for MisereNim {
    const MOVE_FORM: &str = Nim::MOVE_FORM;

    fn notation(&self, piles: &Vec<u64>) -> String {
        Nim.notation(piles)
    }

    fn picture(&self, piles: &Vec<u64>) -> String {
        Nim.picture(piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        Nim.read_move(piles, typed)
    }

    fn name_move(&self, piles: &Vec<u64>, take: &Take) -> MoveName {
        Nim.name_move(piles, take)
    }

    /// Play as in Nim, until the move that removes the last pile above 1. That one leaves an odd
    /// number of single stones.
    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        let theorem = "Bouton's theorem for misere play";
        Ok(Analysis::by_theorem(theorem, misere_nim_loses(piles), || {
            let pile = piles.iter().position_max().filter(|&pile| piles[pile] > 0)?;
            let endgame = [piles[pile], piles[pile] - 1].map(|stones| Take { pile, stones });
            let mut candidates = nim_take(piles).into_iter().chain(endgame);
            candidates.find(|take| misere_nim_loses(&self.after(piles, take)))
        }))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        if piles.iter().all(|&pile| pile <= 1) {
            let left = count(piles.iter().sum(), "stone");
            return format!(
                "No pile exceeds 1, so each move takes one stone, and an odd number is lost.\nThis position has {left}."
            );
        }
        format!(
            "Some pile exceeds 1, so the position is lost exactly when the xor is 0, as in Nim:\n\n{}\n\n\
             The winner plays Nim, but never leaves only single stones in an even number.",
            working::xor_columns(&working::numbered("pile", piles))
        )
    }
}
