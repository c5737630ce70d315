//! Deciding whether an output is right. Every comparison in the judge goes through here.

use anyhow::{Result, bail};
use judging::Comparison;

use super::Verdict;
use crate::catalogue::Problem;
use crate::referee::{Judging, Referee};
use crate::runner::Run;

/// A verdict, and for a rejection its cause in words.
#[derive(Clone, Debug)]
pub struct Mark {
    pub verdict: Verdict,
    pub cause: String,
}

impl Mark {
    const ACCEPTED: Self = Self { verdict: Verdict::Accepted, cause: String::new() };
}

#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub problem: &'a Problem,
    pub referee: Option<&'a Referee>,
}

impl Marker<'_> {
    pub fn mark_run(self, input: &str, expected: &str, run: &Run) -> Result<Mark> {
        match Verdict::of_status(&run.status) {
            Some(verdict) => Ok(Mark { verdict, cause: run.status.to_string() }),
            None => self.mark(input, expected, &String::from_utf8_lossy(&run.output)),
        }
    }

    pub fn mark(self, input: &str, expected: &str, actual: &str) -> Result<Mark> {
        match self.referee.map(|referee| (referee.about.judging, referee)) {
            Some((Judging::SeveralAnswers, referee)) => {
                let objection = referee.objection(input, expected, actual)?;
                let wrong = |cause| Mark { verdict: Verdict::WrongAnswer, cause };
                Ok(objection.map_or(Mark::ACCEPTED, wrong))
            }
            Some((Judging::Interactive, _)) => {
                bail!("{} is interactive, so an output alone cannot be judged", self.problem.id)
            }
            _ => Ok(compare(self.problem.facts.judge.profile().comparison, expected, actual)),
        }
    }
}

fn compare(comparison: Comparison, expected: &str, actual: &str) -> Mark {
    let Some(index) = comparison.first_difference(expected, actual) else { return Mark::ACCEPTED };
    let is_by_word = comparison == Comparison::Tokens;
    let (unit, shown) = if is_by_word { ("word", comparison) } else { ("line", Comparison::Exact) };
    // Quoting shows the blanks, which may be all that differs.
    let [wanted, found] = [expected, actual].map(|text| {
        let piece = shown.pieces(text).nth(index);
        piece.map_or("the end of the output".into(), |piece| format!("{:?}", clip(piece)))
    });
    let cause = format!("{unit} {}: expected {wanted}, found {found}", index + 1);
    Mark { verdict: Verdict::of_output(comparison, expected, actual), cause }
}

/// As much of a line as is worth showing.
pub fn clip(line: &str) -> String {
    match line.char_indices().nth(200) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}
