use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::search::Search;
use rules::{Divisors, Game};

use crate::engine::{Analysis, Entry, Opened, Playable, Source};
use crate::notation::{MoveName, moves, spaced};
use crate::request::{Request, TableRequest};
use crate::show::draw;
use crate::table::{Body, Table};

/// Past this the search would run out of moves, so it is not tried.
const LARGEST_SEARCHED: u64 = 32;
const STEALING: &str = "\
Erase only 1. If that does not win, the opponent has a winning reply.
But that reply erases 1 anyway, so the first player could have made it first.";

pub const ENTRY: Entry = Entry {
    name: "divisors",
    rules: "From the numbers 1 to n, erase one that remains, and all of its divisors.",
    example: "12",
    problems: &["hdu6312"],
    open,
    table,
};

/// One number is n. Several, or one with a comma, are the numbers that remain.
fn open(request: &mut Request) -> Result<Opened> {
    if let [word] = &request.words[..]
        && word.parse::<u64>().is_ok()
    {
        let [largest] = request.exactly()?;
        let limit = format!("the search stops at n = {LARGEST_SEARCHED}");
        return match Divisors::start(largest).filter(|_| largest <= LARGEST_SEARCHED) {
            Some(remaining) => Ok(Opened::board(Divisors, remaining)),
            None => Ok(Opened::stolen(largest.to_string(), STEALING, limit)),
        };
    }
    let remaining = request.numbers_within(1..=63)?;
    Ok(Opened::board(Divisors, remaining.iter().fold(0, |mask, number| mask | 1 << number)))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let mut search = Search::new(Divisors);
    let mut entries = Vec::new();
    for largest in 1..=request.up_to(12, 1..=30)? {
        let Some(start) = Divisors::start(largest) else { break };
        let grundy = search.grundy(&start)?;
        let winning = search.winning_moves(&start)?;
        entries.push(vec![largest.to_string(), grundy.to_string(), spaced(winning)]);
    }
    let body = Body::list(&["n", "Grundy value", "winning first moves"], entries);
    Ok(Table::new("The divisor game on 1 to n", body, Source::LiteralSearch))
}

impl Playable for Divisors {
    const MOVE_FORM: &str = "the number to erase";

    fn notation(&self, remaining: &u64) -> String {
        let numbers = self.moves(remaining).collect_vec();
        let is_start = Divisors::start(numbers.len() as u64) == Some(*remaining);
        match numbers[..] {
            _ if is_start => numbers.len().to_string(),
            [alone] => format!("{alone},"),
            _ => numbers.iter().join(","),
        }
    }

    fn picture(&self, remaining: &u64) -> String {
        let mark =
            |number| if holds(*remaining, number) { format!("{number:>2}") } else { " .".into() };
        let largest = self.moves(remaining).last().unwrap_or(0);
        let marks = (1..=largest).map(mark).collect_vec();
        draw::lines(marks.chunks(20).map(|line| line.join(" ")))
    }

    fn read_move(&self, remaining: &u64, typed: &[u64]) -> Result<u64> {
        let [number] = moves::exactly(typed)?;
        let remains = self.moves(remaining).contains(&number);
        ensure!(remains, "{number} is not among the numbers that remain");
        Ok(number)
    }

    fn name_move(&self, remaining: &u64, &number: &u64) -> MoveName {
        let erased = remaining ^ self.after(remaining, &number);
        let others = self.moves(&erased).filter(|&divisor| divisor < number).join(", ");
        let mut words = format!("erase {number}");
        if !others.is_empty() {
            words += &format!(", and with it {others}");
        }
        MoveName { typed: vec![number], words }
    }

    fn solve(&self, remaining: &u64) -> Result<Analysis<u64>> {
        if holds(*remaining, 1) {
            Ok(Analysis::by_stealing(*self, remaining))
        } else {
            Analysis::by_search(*self, remaining)
        }
    }

    fn working(&self, &remaining: &u64, _: &[u64]) -> String {
        let otherwise = "Without 1 there is no move to steal. The position is won if some move leaves a lost one.";
        if holds(remaining, 1) { STEALING } else { otherwise }.into()
    }
}

fn holds(remaining: u64, number: u64) -> bool {
    (remaining >> number) & 1 == 1
}
