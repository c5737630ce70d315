use crate::prelude::*;

impl Lab for Bash {
    const NAME: &str = "bash";
    const RULES: &str = "Take from 1 to --max stones from the one pile.";
    const EXAMPLE: &str = "23 --max 2";
    const PROBLEMS: &[&str] = &["hdu1846"];
    const MOVE_FORM: &str = "the number of stones to take";

    fn open(request: &mut Request) -> Result<Opened> {
        let [stones] = request.exactly()?;
        Opened::at(Bash { max_take: positive("--max", request.max.take())? }, stones)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let max_take = positive("--max", request.game.max.take().or(Some(3)))?;
        let stones = ("stones", 0..=request.up_to(20, 0..=LONGEST_ROW)?);
        let filler = Filler::of_values(Bash { max_take }, request);
        filler.row(&format!("Bash's game, taking 1 to {max_take}"), stones, |stones| stones)
    }

    fn show(&self, &stones: &u64) -> (String, String) {
        (format!("{stones} --max {}", self.max_take), draw::pile(stones))
    }

    fn read_move(&self, &stones: &u64, typed: &[u64]) -> Result<u64> {
        let taken = takes::from_pile(stones, typed)?;
        ensure!(taken <= self.max_take, "a move takes at most {}", self.max_take);
        Ok(taken)
    }

    fn name_move(&self, &stones: &u64, &taken: &u64) -> (Vec<u64>, String) {
        takes::name_from_pile(stones, taken)
    }

    fn solve(&self, &stones: &u64) -> Result<Analysis<u64>> {
        let over = stones % (self.max_take + 1);
        let loses = common::bash_loses(stones, self.max_take);
        let analysis = Analysis::by_theorem("Bash's rule of remainders", loses, || Some(over));
        Ok(Analysis { grundy: Some(over), ..analysis })
    }

    fn working(&self, &stones: &u64, _: &[u64]) -> String {
        let round = self.max_take + 1;
        let remainder = working::remainder(stones, round);
        format!(
            "Whatever one player takes, the other can bring the two moves to {round}.\n{remainder}"
        )
    }
}
