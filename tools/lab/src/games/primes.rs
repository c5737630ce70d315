use anyhow::{Result, ensure};
use common::Grundy;
use itertools::Itertools;
use rules::Primes;

use crate::engine::{Analysis, Entry, Filler, LONGEST_ROW, Opened, Playable, Sizes, brief_search};
use crate::notation::{MoveName, moves};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;
use crate::theory::factors::prime_factors;

pub const PRIMES: Entry = Entry {
    name: "primes",
    rules: "Take 1 stone, or a prime number of stones, from the one pile.",
    example: "14",
    problems: &["p4860"],
    open: |request| open_pile(Primes { powers: false }, request),
    table: |request| table_of_piles(Primes { powers: false }, request),
};

pub const PRIME_POWERS: Entry = Entry {
    name: "prime-powers",
    rules: "Take 1 stone, or a prime or a power of a prime, from the one pile.",
    example: PRIMES.example,
    problems: &["p4018"],
    open: |request| open_pile(Primes { powers: true }, request),
    table: |request| table_of_piles(Primes { powers: true }, request),
};

fn open_pile(game: Primes, request: &mut Request) -> Result<Opened> {
    let [stones] = request.exactly()?;
    Ok(Opened::board(game, stones))
}

fn table_of_piles(game: Primes, request: &mut TableRequest) -> Result<Table> {
    let stones = Sizes { name: "stones", range: 0..=request.up_to(24, 0..=LONGEST_ROW)? };
    let filler = Filler::of_verdicts(game, request);
    filler.row(&format!("one pile, taking 1 or {}", allowed(&game)), stones, |stones| stones)
}

impl Playable for Primes {
    const MOVE_FORM: &str = moves::FROM_PILE_FORM;

    fn notation(&self, &stones: &u64) -> String {
        stones.to_string()
    }

    fn picture(&self, &stones: &u64) -> String {
        draw::pile(stones)
    }

    fn read_move(&self, &stones: &u64, typed: &[u64]) -> Result<u64> {
        let taken = moves::from_pile(stones, typed)?;
        let factors = prime_factors(taken);
        let primes = if self.powers { factors.iter().dedup().count() } else { factors.len() };
        let product = factors.iter().join(" * ");
        ensure!(primes <= 1, "{taken} = {product} is not {}", allowed(self));
        Ok(taken)
    }

    fn name_move(&self, &stones: &u64, &taken: &u64) -> MoveName {
        moves::name_from_pile(stones, taken)
    }

    fn solve(&self, &stones: &u64) -> Result<Analysis<u64>> {
        let over = stones % (max_take(self) + 1);
        Ok(Analysis::by_theorem("Bash's rule of remainders", over == 0, || Some(over)))
    }

    fn working(&self, &stones: &u64, _: &[u64]) -> String {
        let most = max_take(self);
        let round = max_take(self) + 1;
        let remainder = working::remainder(stones, round);
        format!("A move can take 1 to {most}, but never a multiple of {round}.\n{remainder}")
    }

    /// The rules find primes by trial, which no budget of moves would cut short.
    fn searched_value(&self, stones: &u64) -> Option<Grundy> {
        if *stones <= 2000 { brief_search(self, stones) } else { None }
    }
}

/// What a move may take, besides 1.
fn allowed(game: &Primes) -> &'static str {
    if game.powers { "a power of a prime" } else { "a prime" }
}

/// Every number up to this can be taken, and no multiple of the next one can.
fn max_take(game: &Primes) -> u64 {
    if game.powers { 5 } else { 3 }
}
