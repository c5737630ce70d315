use crate::prelude::*;

impl Lab for Fibonacci {
    const NAME: &str = "fibonacci";
    const RULES: &str = "First take any number of stones but all. After that, take at most twice what was just taken.";
    const EXAMPLE: &str = "13";
    const PROBLEMS: &[&str] = &["hdu2516"];
    const MOVE_FORM: &str = "the number of stones to take";

    /// With `--max`, a position from the middle of a game.
    fn open(request: &mut Request) -> Result<Opened> {
        let [stones] = request.exactly()?;
        let opening = Fibonacci::start(stones);
        let max_take = request.max.take().map_or(opening.max_take, |most| most.min(stones));
        Opened::at(Fibonacci, FibonacciPile { stones, max_take })
    }

    /// The openings. With `--max`, a grid of the positions in the middle of a game.
    fn table(request: &mut TableRequest) -> Result<Table> {
        let filler = Filler::of_verdicts(Fibonacci, request);
        let Some(most) = request.game.max.take() else {
            let stones = ("stones", 2..=request.up_to(25, 2..=LONGEST_ROW)?);
            return filler.row("Fibonacci Nim, at the opening move", stones, Fibonacci::start);
        };
        let limits = ("may take", 1..=within("--max", most, 1..=WIDEST_GRID)?);
        let stones = ("stones", 1..=request.up_to(21, 1..=WIDEST_GRID)?);
        let pile = |max_take, stones| FibonacciPile { stones, max_take };
        filler.grid("Fibonacci Nim, in the middle of a game", limits, stones, pile)
    }

    fn show(&self, pile: &FibonacciPile) -> (String, String) {
        let typed = match *pile == Fibonacci::start(pile.stones) {
            true => pile.stones.to_string(),
            false => format!("{} --max {}", pile.stones, pile.max_take),
        };
        let limit = format!("\n(the move may take up to {})", pile.max_take);
        (typed, draw::pile(pile.stones) + &limit)
    }

    fn read_move(&self, pile: &FibonacciPile, typed: &[u64]) -> Result<u64> {
        let taken = takes::from_pile(pile.stones, typed)?;
        ensure!(taken <= pile.max_take, "this move may take at most {}", pile.max_take);
        Ok(taken)
    }

    fn name_move(&self, pile: &FibonacciPile, &taken: &u64) -> (Vec<u64>, String) {
        takes::name_from_pile(pile.stones, taken)
    }

    fn solve(&self, pile: &FibonacciPile) -> Result<Analysis<u64>> {
        let smallest = zeckendorf(pile.stones).last().filter(|&term| term <= pile.max_take);
        Ok(Analysis::by_theorem("the Zeckendorf strategy", smallest.is_none(), || smallest))
    }

    fn working(&self, &FibonacciPile { stones, max_take }: &FibonacciPile, _: &[u64]) -> String {
        let terms = zeckendorf(stones).collect_vec();
        let Some(&smallest) = terms.last() else { return "No stone is left.".into() };
        let able = if smallest <= max_take { "can" } else { "cannot" };
        format!(
            "Write the pile as a sum of Fibonacci numbers, always using the largest that fits:\n\n  {stones} = {}\n\n\
             The position is won exactly when the move can take the last term. It {able} take {smallest}.",
            terms.chunks(6).map(|line| line.iter().join(" + ")).join("\n    + ")
        )
    }
}

/// The Fibonacci numbers that add up to `stones`, taken greedily from the largest.
fn zeckendorf(mut stones: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let term = common::fibonacci_floor(stones);
        stones -= term;
        (term > 0).then_some(term)
    })
}
