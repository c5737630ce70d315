use super::division::prime_factors;
use crate::lab::brief_search;
use crate::prelude::*;

pub const PRIME_POWERS: Entry = Entry {
    name: "prime-powers",
    rules: "Take 1 stone, or a prime or a power of a prime, from the one pile.",
    example: Primes::EXAMPLE,
    problems: &["p4018"],
    open: |request| open(Primes { powers: true }, request),
    table: |request| table(Primes { powers: true }, request),
};

fn open(game: Primes, request: &mut Request) -> Result<Opened> {
    let [stones] = request.exactly()?;
    Opened::at(game, stones)
}

fn table(game: Primes, request: &mut TableRequest) -> Result<Table> {
    let stones = ("stones", 0..=request.up_to(24, 0..=LONGEST_ROW)?);
    let filler = Filler::of_verdicts(game, request);
    filler.row(&format!("one pile, taking 1 or {}", allowed(&game)), stones, |stones| stones)
}

fn allowed(game: &Primes) -> &'static str {
    if game.powers { "a power of a prime" } else { "a prime" }
}

/// Every number up to this can be taken, and no multiple of the next one can.
fn max_take(game: &Primes) -> u64 {
    if game.powers { 5 } else { 3 }
}

impl Lab for Primes {
    const NAME: &str = "primes";
    const RULES: &str = "Take 1 stone, or a prime number of stones, from the one pile.";
    const EXAMPLE: &str = "14";
    const PROBLEMS: &[&str] = &["p4860"];
    const MOVE_FORM: &str = "the number of stones to take";

    fn open(request: &mut Request) -> Result<Opened> {
        open(Self { powers: false }, request)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        table(Self { powers: false }, request)
    }

    fn show(&self, &stones: &u64) -> (String, String) {
        (stones.to_string(), draw::pile(stones))
    }

    fn read_move(&self, &stones: &u64, typed: &[u64]) -> Result<u64> {
        let taken = takes::from_pile(stones, typed)?;
        let factors = prime_factors(taken);
        let primes = if self.powers { factors.iter().dedup().count() } else { factors.len() };
        let product = factors.iter().join(" * ");
        ensure!(primes <= 1, "{taken} = {product} is not {}", allowed(self));
        Ok(taken)
    }

    fn name_move(&self, &stones: &u64, &taken: &u64) -> (Vec<u64>, String) {
        takes::name_from_pile(stones, taken)
    }

    fn solve(&self, &stones: &u64) -> Result<Analysis<u64>> {
        let loses = |stones| common::bash_loses(stones, max_take(self));
        Ok(Analysis::by_theorem("Bash's rule of remainders", loses(stones), || {
            (1..=max_take(self)).find(|taken| loses(stones - taken))
        }))
    }

    fn working(&self, &stones: &u64, _: &[u64]) -> String {
        let (most, round) = (max_take(self), max_take(self) + 1);
        let remainder = working::remainder(stones, round);
        format!("A move can take 1 to {most}, but never a multiple of {round}.\n{remainder}")
    }

    /// The rules find primes by trial, which no budget of moves would cut short.
    fn searched_value(&self, stones: &u64) -> Option<Grundy> {
        if *stones <= 2000 { brief_search(self, stones) } else { None }
    }
}
