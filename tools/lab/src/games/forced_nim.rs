use anyhow::{Result, ensure};
use common::nim_sum;
use itertools::Itertools;
use rules::{ForcedNim, ForcedPiles, Nim, Take};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, Sizes, WIDEST_GRID};
use crate::notation::{MoveName, moves, spaced, within};
use crate::request::{Request, TableRequest};
use crate::show::working;
use crate::table::Table;

pub const ENTRY: Entry = Entry {
    name: "forced-nim",
    rules: "Nim, where the opening move must take from pile --marked.",
    example: "2 4 5 --marked 2",
    problems: &["p5675"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let piles = request.numbers()?;
    let marked = request.marked.take().map(|pile| moves::index("pile", pile, piles.len()));
    Ok(Opened::board(ForcedNim, ForcedPiles { marked: marked.transpose()?, piles }))
}

/// A marked pile beside one other. Given piles, it lists the choices that p5675 counts.
fn table(request: &mut TableRequest) -> Result<Table> {
    if request.game.words.is_empty() {
        let most = request.up_to(7, 1..=WIDEST_GRID)?;
        let marked = Sizes { name: "marked pile", range: 1..=most };
        let other = Sizes { name: "other pile", range: 0..=most };
        let filler = Filler::of_verdicts(ForcedNim, request);
        let piles = |marked, other| ForcedPiles { piles: vec![marked, other], marked: Some(0) };
        return filler.grid("Nim with a forced first pile", marked, other, piles);
    }
    let piles = request.game.numbers()?;
    within("the number of piles", piles.len() as u64, 1..=14)?;
    let title = format!("Lost choices of piles from {}, with one marked", spaced(&piles));
    let choices = piles.into_iter().powerset().flat_map(|piles| {
        (0..piles.len()).map(move |pile| ForcedPiles { piles: piles.clone(), marked: Some(pile) })
    });
    Filler::list(ForcedNim, &title, choices, ["marked", "others", "their xor"], |choice| {
        let mut others = choice.piles.clone();
        let marked = others.remove(choice.marked.unwrap_or(0));
        [marked.to_string(), spaced(&others), nim_sum(others).to_string()]
    })
}

impl Playable for ForcedNim {
    const MOVE_FORM: &str = Nim::MOVE_FORM;

    fn notation(&self, ForcedPiles { piles, marked }: &ForcedPiles) -> String {
        match marked {
            Some(pile) => format!("{} --marked {}", Nim.notation(piles), pile + 1),
            None => Nim.notation(piles),
        }
    }

    fn picture(&self, ForcedPiles { piles, marked }: &ForcedPiles) -> String {
        match marked {
            Some(pile) => format!("{}\n(pile {} is marked)", Nim.picture(piles), pile + 1),
            None => Nim.picture(piles),
        }
    }

    fn read_move(&self, position: &ForcedPiles, typed: &[u64]) -> Result<Take> {
        let take = Nim.read_move(&position.piles, typed)?;
        let allowed = position.marked.unwrap_or(take.pile);
        ensure!(take.pile == allowed, "the opening move must take from pile {}", allowed + 1);
        Ok(take)
    }

    fn name_move(&self, position: &ForcedPiles, take: &Take) -> MoveName {
        Nim.name_move(&position.piles, take)
    }

    fn solve(&self, ForcedPiles { piles, marked }: &ForcedPiles) -> Result<Analysis<Take>> {
        let &Some(pile) = marked else { return Nim.solve(piles) };
        let wanted = xor_of_others(piles, pile);
        Ok(Analysis::by_theorem("Bouton's theorem", wanted >= piles[pile], || {
            Some(Take { pile, stones: piles[pile] - wanted })
        }))
    }

    fn working(&self, ForcedPiles { piles, marked }: &ForcedPiles, _: &[u64]) -> String {
        let &Some(pile) = marked else { return Nim.working(piles, &[]) };
        let mut others = working::numbered("pile", piles);
        let size = others.remove(pile).value;
        let wanted = xor_of_others(piles, pile);
        let able = if wanted < size { "can" } else { "cannot" };
        format!(
            "To win, the opening move must leave the marked pile equal to the xor of the others:\n\n{}\n\n\
             A pile of {size} {able} be lowered to {wanted}.",
            working::xor_columns(&others)
        )
    }
}

/// The size that the marked pile must be left at.
fn xor_of_others(piles: &[u64], marked: usize) -> u64 {
    nim_sum(piles.iter().copied()) ^ piles[marked]
}
