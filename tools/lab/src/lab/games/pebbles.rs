use super::staircase;
use crate::prelude::*;

impl Lab for Pebbles {
    const NAME: &str = "pebbles";
    const RULES: &str =
        "Take stones from one pile, so that the row of piles still never decreases.";
    const EXAMPLE: &str = "1 2 4";
    const PROBLEMS: &[&str] = &["p3480"];

    fn open(request: &mut Request) -> Result<Opened> {
        let piles = request.numbers()?;
        ensure!(piles.is_sorted(), "no pile may be smaller than the one before it");
        Opened::at(Pebbles, piles)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let (length, most) = (request.length(4)?, request.up_to(3, 1..=WIDEST_GRID)?);
        let title =
            format!("Lost rows of pebbles with {} of 0 to {most}", count(length as u64, "pile"));
        Filler::list(
            Pebbles,
            &title,
            sets_of(length, 0..=most),
            ["piles", "differences"],
            |piles| [spaced(piles), spaced(steps(piles).iter().rev())],
        )
    }

    fn show(&self, piles: &Vec<u64>) -> (String, String) {
        Nim.show(piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        let take = Nim.read_move(piles, typed)?;
        let least = take.pile.checked_sub(1).map_or(0, |before| piles[before]);
        let stays_sorted = piles[take.pile] - take.stones >= least;
        ensure!(stays_sorted, "the pile may not fall below {least}, the one before it");
        Ok(take)
    }

    fn name_move(&self, piles: &Vec<u64>, take: &Take) -> (Vec<u64>, String) {
        Nim.name_move(piles, take)
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        let mirrored = |take: Take| Take { pile: piles.len() - 1 - take.pile, ..take };
        Ok(staircase::solve(&steps(piles), mirrored))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let reason = "\
            A move shifts stones from one difference between neighbours to the next on the right.\n\
            So the differences are a staircase, whose step 1 is the rightmost. Its odd steps count:";
        staircase::odd_steps(reason, &steps(piles))
    }
}

/// How much each pile exceeds the one before it, from the right.
fn steps(piles: &[u64]) -> Vec<u64> {
    piles.iter().rev().chain([&0]).tuple_windows().map(|(pile, before)| pile - before).collect()
}
