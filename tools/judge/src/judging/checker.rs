//! Deciding whether an output is right. Every comparison in the judge goes through here.

use anyhow::Result;
use catalogue::{Comparison, Problem};

use super::excerpt::clip;
use super::helper::Helper;
use super::verdict::{Ruling, Verdict};
use crate::referee::{Judging, Referee};
use crate::runner::Run;

#[derive(Clone, Copy)]
pub enum Checker<'a> {
    /// Only one answer is right, and the judge's rule says which blanks count.
    Comparison(Comparison),
    /// Several answers are right, and the referee knows which.
    Referee(&'a Referee),
    /// The user's own checker.
    Testlib(&'a Helper),
}

impl<'a> Checker<'a> {
    /// The checker of a problem for which the user has given none.
    pub fn of(problem: &Problem, referee: Option<&'a Referee>) -> Self {
        match referee {
            Some(referee) if referee.about.judging == Judging::SeveralAnswers => {
                Self::Referee(referee)
            }
            _ => Self::Comparison(problem.facts.judge.profile().comparison),
        }
    }

    /// A run that ended badly is rejected, whatever it printed.
    pub fn check_run(self, input: &str, expected: &str, run: &Run) -> Result<Ruling> {
        match Verdict::of_status(&run.status) {
            Some(verdict) => Ok(Ruling { verdict, cause: run.status.to_string() }),
            None => self.check(input, expected, &run.output_text()),
        }
    }

    pub fn check(self, input: &str, expected: &str, actual: &str) -> Result<Ruling> {
        match self {
            Self::Comparison(comparison) => Ok(compare(comparison, expected, actual)),
            Self::Referee(referee) => match referee.objection(input, expected, actual)? {
                Some(cause) => Ok(Ruling { verdict: Verdict::WrongAnswer, cause }),
                None => Ok(Ruling::ACCEPTED),
            },
            Self::Testlib(checker) => checker.check(input, actual, expected),
        }
    }
}

fn compare(comparison: Comparison, expected: &str, actual: &str) -> Ruling {
    let Some(index) = comparison.first_difference(expected, actual) else {
        return Ruling::ACCEPTED;
    };
    let is_by_word = comparison == Comparison::Tokens;
    let unit = if is_by_word { "word" } else { "line" };
    // A line is shown whole and quoted, since its blanks may be all that differs.
    let splitting = if is_by_word { Comparison::Tokens } else { Comparison::Exact };
    let show = |text| match splitting.pieces(text).nth(index) {
        Some(piece) => format!("{:?}", clip(piece)),
        None => "the end of the output".to_owned(),
    };
    Ruling {
        verdict: Verdict::of_output(comparison, expected, actual),
        cause: format!("{unit} {}: expected {}, found {}", index + 1, show(expected), show(actual)),
    }
}
