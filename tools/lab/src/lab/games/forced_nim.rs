use crate::prelude::*;

impl Lab for ForcedNim {
    const NAME: &str = "forced-nim";
    const RULES: &str = "Nim, where the opening move must take from pile --marked.";
    const EXAMPLE: &str = "2 4 5 --marked 2";
    const PROBLEMS: &[&str] = &["p5675"];

    fn open(request: &mut Request) -> Result<Opened> {
        let piles = request.numbers()?;
        let marked = request.marked.take().map(|pile| takes::index("pile", pile, piles.len()));
        Opened::at(ForcedNim, ForcedPiles { marked: marked.transpose()?, piles })
    }

    /// A marked pile beside one other. Given piles, it lists the choices that p5675 counts.
    fn table(request: &mut TableRequest) -> Result<Table> {
        if request.game.words.is_empty() {
            let most = request.up_to(7, 1..=WIDEST_GRID)?;
            let (marked, other) = (("marked pile", 1..=most), ("other pile", 0..=most));
            let filler = Filler::of_verdicts(ForcedNim, request);
            let piles = |marked, other| ForcedPiles { piles: vec![marked, other], marked: Some(0) };
            return filler.grid("Nim with a forced first pile", marked, other, piles);
        }
        let piles = request.game.numbers()?;
        within("the number of piles", piles.len() as u64, 1..=14)?;
        let title = format!("Lost choices of piles from {}, with one marked", spaced(&piles));
        let choices = piles.into_iter().powerset().flat_map(|piles| {
            (0..piles.len())
                .map(move |pile| ForcedPiles { piles: piles.clone(), marked: Some(pile) })
        });
        Filler::list(ForcedNim, &title, choices, ["marked", "others", "their xor"], |choice| {
            let mut others = choice.piles.clone();
            let marked = others.remove(choice.marked.unwrap_or(0));
            [marked.to_string(), spaced(&others), nim_sum(others).to_string()]
        })
    }

    fn show(&self, ForcedPiles { piles, marked }: &ForcedPiles) -> (String, String) {
        let (typed, picture) = Nim.show(piles);
        let Some(number) = marked.map(|pile| pile + 1) else { return (typed, picture) };
        (format!("{typed} --marked {number}"), format!("{picture}\n(pile {number} is marked)"))
    }

    fn read_move(&self, position: &ForcedPiles, typed: &[u64]) -> Result<Take> {
        let take = Nim.read_move(&position.piles, typed)?;
        let allowed = position.marked.unwrap_or(take.pile);
        ensure!(take.pile == allowed, "the opening move must take from pile {}", allowed + 1);
        Ok(take)
    }

    fn name_move(&self, position: &ForcedPiles, take: &Take) -> (Vec<u64>, String) {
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
        let (_, size) = others.remove(pile);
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
