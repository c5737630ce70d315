use common::misere_nim_loses;

use crate::prelude::*;

impl Lab for MisereNim {
    const NAME: &str = "misere-nim";
    const RULES: &str =
        "Take any number of stones from one pile. Whoever takes the last stone loses.";
    const EXAMPLE: &str = "1 1 1";
    const PROBLEMS: &[&str] = &["p4279"];

    fn open(request: &mut Request) -> Result<Opened> {
        Opened::at(MisereNim, request.numbers()?)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let (length, most) = (request.length(5)?, request.up_to(3, 1..=WIDEST_GRID)?);
        let title = format!("Lost positions of misere Nim with 1 to {length} piles of 1 to {most}");
        let positions = (1..=length).flat_map(|length| sets_of(length, 1..=most));
        Filler::list(MisereNim, &title, positions, ["piles", "xor"], |piles| {
            [spaced(piles), nim_sum(piles.iter().copied()).to_string()]
        })
    }

    fn show(&self, piles: &Vec<u64>) -> (String, String) {
        Nim.show(piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        Nim.read_move(piles, typed)
    }

    fn name_move(&self, piles: &Vec<u64>, take: &Take) -> (Vec<u64>, String) {
        Nim.name_move(piles, take)
    }

    /// Play as in Nim, until the move that removes the last pile above 1. That one leaves an odd
    /// number of single stones.
    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        let theorem = "Bouton's theorem for misere play";
        Ok(Analysis::by_theorem(theorem, misere_nim_loses(piles), || {
            let pile = piles.iter().position_max().filter(|&pile| piles[pile] > 0)?;
            let endgame = [piles[pile], piles[pile] - 1].map(|stones| Take { pile, stones });
            let mut candidates = takes::nim_take(piles).into_iter().chain(endgame);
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
