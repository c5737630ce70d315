use crate::prelude::*;

/// Past this the search would run out of moves, so it is not tried.
const LARGEST_SEARCHED: u64 = 32;
const STEALING: &str = "\
Erase only 1. If that does not win, the opponent has a winning reply.
But that reply erases 1 anyway, so the first player could have made it first.";

impl Lab for Divisors {
    const NAME: &str = "divisors";
    const RULES: &str = "From the numbers 1 to n, erase one that remains, and all of its divisors.";
    const EXAMPLE: &str = "12";
    const PROBLEMS: &[&str] = &["hdu6312"];
    const MOVE_FORM: &str = "the number to erase";

    /// One number is n. Several, or one with a comma, are the numbers that remain.
    fn open(request: &mut Request) -> Result<Opened> {
        if let [word] = &request.words[..]
            && word.parse::<u64>().is_ok()
        {
            let [largest] = request.exactly()?;
            let limit = format!("the search stops at n = {LARGEST_SEARCHED}");
            return match Divisors::start(largest).filter(|_| largest <= LARGEST_SEARCHED) {
                Some(remaining) => Opened::at(Divisors, remaining),
                None => Opened::stolen(largest.to_string(), STEALING, &limit),
            };
        }
        let remaining = request.numbers_within(1..=63)?;
        Opened::at(Divisors, remaining.iter().fold(0, |mask, number| mask | 1 << number))
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let mut search = Search::new(Divisors);
        let mut entries = Vec::new();
        for largest in 1..=request.up_to(12, 1..=30)? {
            let Some(start) = Divisors::start(largest) else { break };
            let (grundy, winning) = (search.grundy(&start)?, search.winning_moves(&start)?);
            entries.push(vec![largest.to_string(), grundy.to_string(), spaced(winning)]);
        }
        let body = Body::list(&["n", "Grundy value", "winning first moves"], entries);
        Ok(Table::new("The divisor game on 1 to n", body, LITERAL_SEARCH))
    }

    fn show(&self, remaining: &u64) -> (String, String) {
        let typed = match self.moves(remaining).collect_vec()[..] {
            ref all if Divisors::start(all.len() as u64) == Some(*remaining) => {
                all.len().to_string()
            }
            [alone] => format!("{alone},"),
            ref several => several.iter().join(","),
        };
        let mark = |number: u64| match remaining >> number & 1 {
            1 => format!("{number:>2}"),
            _ => " .".into(),
        };
        let marks = (1..=self.moves(remaining).last().unwrap_or(0)).map(mark).collect_vec();
        (typed, draw::lines(marks.chunks(20).map(|line| line.join(" "))))
    }

    fn read_move(&self, remaining: &u64, typed: &[u64]) -> Result<u64> {
        let [number] = takes::exactly(typed)?;
        let remains = self.moves(remaining).contains(&number);
        ensure!(remains, "{number} is not among the numbers that remain");
        Ok(number)
    }

    fn name_move(&self, remaining: &u64, &number: &u64) -> (Vec<u64>, String) {
        let erased = remaining ^ self.after(remaining, &number);
        let words = match self.moves(&erased).filter(|&divisor| divisor < number).join(", ") {
            others if others.is_empty() => format!("erase {number}"),
            others => format!("erase {number}, and with it {others}"),
        };
        (vec![number], words)
    }

    fn solve(&self, remaining: &u64) -> Result<Analysis<u64>> {
        match has_one(*remaining) {
            true => Ok(Analysis::by_stealing(*self, remaining)),
            false => Analysis::by_search(*self, remaining),
        }
    }

    fn working(&self, &remaining: &u64, _: &[u64]) -> String {
        let otherwise = "Without 1 there is no move to steal. The position is won if some move leaves a lost one.";
        if has_one(remaining) { STEALING } else { otherwise }.into()
    }
}

fn has_one(remaining: u64) -> bool {
    remaining >> 1 & 1 == 1
}
