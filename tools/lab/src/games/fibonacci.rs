use anyhow::{Result, ensure};
use common::fibonacci_floor;
use itertools::Itertools;
use rules::{Fibonacci, FibonacciPile};

use crate::engine::{Analysis, Entry, Filler, LONGEST_ROW, Opened, Playable, Sizes, WIDEST_GRID};
use crate::notation::{MoveName, moves, within};
use crate::request::{Request, TableRequest};
use crate::show::draw;
use crate::table::Table;

pub const ENTRY: Entry = Entry {
    name: "fibonacci",
    rules: "First take any number of stones but all. After that, take at most twice what was just taken.",
    example: "13",
    problems: &["hdu2516"],
    open,
    table,
};

/// With `--max`, a position from the middle of a game.
fn open(request: &mut Request) -> Result<Opened> {
    let [stones] = request.exactly()?;
    let opening = Fibonacci::start(stones);
    let max_take = request.max.take().map_or(opening.max_take, |most| most.min(stones));
    Ok(Opened::board(Fibonacci, FibonacciPile { stones, max_take }))
}

/// The openings. With `--max`, a grid of the positions in the middle of a game.
fn table(request: &mut TableRequest) -> Result<Table> {
    let filler = Filler::of_verdicts(Fibonacci, request);
    let Some(most) = request.game.max.take() else {
        let stones = Sizes { name: "stones", range: 2..=request.up_to(25, 2..=LONGEST_ROW)? };
        return filler.row("Fibonacci Nim, at the opening move", stones, Fibonacci::start);
    };
    let limits = Sizes { name: "may take", range: 1..=within("--max", most, 1..=WIDEST_GRID)? };
    let stones = Sizes { name: "stones", range: 1..=request.up_to(21, 1..=WIDEST_GRID)? };
    let pile = |max_take, stones| FibonacciPile { stones, max_take };
    filler.grid("Fibonacci Nim, in the middle of a game", limits, stones, pile)
}

impl Playable for Fibonacci {
    const MOVE_FORM: &str = moves::FROM_PILE_FORM;

    fn notation(&self, pile: &FibonacciPile) -> String {
        if *pile == Fibonacci::start(pile.stones) {
            pile.stones.to_string()
        } else {
            format!("{} --max {}", pile.stones, pile.max_take)
        }
    }

    fn picture(&self, pile: &FibonacciPile) -> String {
        format!("{}\n(the move may take up to {})", draw::pile(pile.stones), pile.max_take)
    }

    fn read_move(&self, pile: &FibonacciPile, typed: &[u64]) -> Result<u64> {
        let taken = moves::from_pile(pile.stones, typed)?;
        ensure!(taken <= pile.max_take, "this move may take at most {}", pile.max_take);
        Ok(taken)
    }

    fn name_move(&self, pile: &FibonacciPile, &taken: &u64) -> MoveName {
        moves::name_from_pile(pile.stones, taken)
    }

    fn solve(&self, pile: &FibonacciPile) -> Result<Analysis<u64>> {
        let smallest = zeckendorf(pile.stones).pop().filter(|&term| term <= pile.max_take);
        Ok(Analysis::by_theorem("the Zeckendorf strategy", smallest.is_none(), || smallest))
    }

    fn working(&self, &FibonacciPile { stones, max_take }: &FibonacciPile, _: &[u64]) -> String {
        let terms = zeckendorf(stones);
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
fn zeckendorf(mut stones: u64) -> Vec<u64> {
    let mut terms = Vec::new();
    while stones > 0 {
        let term = fibonacci_floor(stones);
        terms.push(term);
        stones -= term;
    }
    terms
}
