use crate::prelude::*;

impl Lab for Nim {
    const NAME: &str = "nim";
    const RULES: &str = "Take any number of stones from one pile.";
    const EXAMPLE: &str = "3 6 9";
    const PROBLEMS: &[&str] = &["p2197", "p1247"];

    fn open(request: &mut Request) -> Result<Opened> {
        Opened::at(Nim, request.numbers()?)
    }

    /// Two piles as a grid, or with `--length` the lost positions of that many.
    fn table(request: &mut TableRequest) -> Result<Table> {
        let most = request.up_to(7, 1..=WIDEST_GRID)?;
        if request.length.is_some() {
            let length = request.length(3)?;
            let title = format!(
                "Lost positions of Nim with {} of 1 to {most}",
                count(length as u64, "pile")
            );
            let line = |piles: &Vec<u64>| [spaced(piles), working::in_binary(piles, most)];
            return Filler::list(
                Nim,
                &title,
                sets_of(length, 1..=most),
                ["piles", "in binary"],
                line,
            );
        }
        let filler = Filler::of_values(Nim, request);
        filler.square("Nim with two piles", ["pile 1", "pile 2"], 0..=most, |x, y| vec![x, y])
    }

    fn show(&self, piles: &Vec<u64>) -> (String, String) {
        (spaced(piles), draw::piles("pile", 1, piles))
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        takes::read_take("pile", piles, typed)
    }

    fn name_move(&self, piles: &Vec<u64>, &Take { pile, stones }: &Take) -> (Vec<u64>, String) {
        let (number, left) = (pile as u64 + 1, piles[pile] - stones);
        (vec![number, stones], format!("take {stones} from pile {number}, leaving {left}"))
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        let grundy = nim_sum(piles.iter().copied());
        Ok(Analysis::by_value("Bouton's theorem", grundy, || takes::nim_take(piles)))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let reason = "Write the piles in binary, and add each column without carrying:";
        working::xor(reason, &working::numbered("pile", piles))
    }
}
