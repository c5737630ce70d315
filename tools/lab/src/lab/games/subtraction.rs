use super::heaps;
use crate::prelude::*;

impl Lab for Subtraction {
    const NAME: &str = "subtraction";
    const RULES: &str =
        "Take from one pile a number of stones that is in the set, which is the first word.";
    const EXAMPLE: &str = "1,3,4 10 12";

    fn open(request: &mut Request) -> Result<Opened> {
        let game = with_set(&request.first_word()?)?;
        Opened::at(game, request.numbers()?)
    }

    /// Here every number belongs to the set.
    fn table(request: &mut TableRequest) -> Result<Table> {
        let words = std::mem::take(&mut request.game.words);
        let game = with_set(&if words.is_empty() { "1,3,4".into() } else { words.join(",") })?;
        let name = format!("the subtraction game {}", game.set.iter().join(","));
        heaps::table(&game, &name, 30, request)
    }

    fn show(&self, piles: &Vec<u64>) -> (String, String) {
        (format!("{} {}", self.set.iter().join(","), spaced(piles)), draw::piles("pile", 1, piles))
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        let take = Nim.read_move(piles, typed)?;
        let allowed = self.set.iter().join(", ");
        ensure!(self.set.contains(&take.stones), "a move takes one of {allowed}");
        Ok(take)
    }

    fn name_move(&self, piles: &Vec<u64>, take: &Take) -> (Vec<u64>, String) {
        Nim.name_move(piles, take)
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        heaps::solve(self, piles, |sequence, pile, value| {
            let mut allowed = self.set.iter().filter(|&&stones| stones <= piles[pile]);
            let &stones = allowed.find(|&stones| sequence.value(piles[pile] - stones) == value)?;
            Some(Take { pile, stones })
        })
    }

    fn working(&self, piles: &Vec<u64>, parts: &[u64]) -> String {
        working::of_parts("pile", piles.iter().map(|pile| format!("pile of {pile}")), parts)
    }
}

fn with_set(text: &str) -> Result<Subtraction> {
    let set = numbers_in(text, 1..=MAX_VALUE)?.into_iter().sorted().dedup().collect_vec();
    ensure!(!set.is_empty(), "the set is missing");
    Ok(Subtraction { set })
}
