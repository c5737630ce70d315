//! An input with its answer.

use std::fmt;

use catalogue::cases::{Found, LoneCase, StoredCase};

use crate::prelude::*;
use crate::referee::{Answer, Generated, Method};

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub answer: String,
    pub origin: Origin,
}

/// Where an answer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    File,
    Referee(Method),
    Brute,
    Solution,
    /// A checker or an interactor judges without an answer.
    Nowhere,
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::File => "a stored file",
            Self::Referee(Method::Search) => "the search",
            Self::Referee(Method::Second) => "the second method",
            Self::Brute => "the brute force",
            Self::Solution => "the workspace's solution",
            Self::Nowhere => "no answer file",
        })
    }
}

impl Case {
    /// A legal input, with the referee's answer.
    pub fn refereed(referee: &Referee, name: String, input: String) -> Result<Self> {
        Self::generated(Generated { name, answer: Some(referee.answer(&input)?), input })
    }

    pub fn generated(Generated { name, input, answer }: Generated) -> Result<Self> {
        let Answer { text, method } = answer.with_context(|| format!("`{name}` has no answer"))?;
        Ok(Self { name, input, answer: text, origin: Origin::Referee(method) })
    }

    /// The problem's cases in `judge-data`, samples first.
    pub fn all_stored(problem: &Problem, referee: Option<&Referee>) -> Result<Vec<Self>> {
        Self::all_found(problem.stored_cases()?, referee)
    }

    pub fn all_found(found: Found, referee: Option<&Referee>) -> Result<Vec<Self>> {
        for warning in found.warnings {
            eprintln!("warning: {warning}");
        }
        found.cases.into_iter().map(|case| Self::stored(case, referee)).collect()
    }

    pub fn stored(mut case: StoredCase, referee: Option<&Referee>) -> Result<Self> {
        if let Some(referee) = referee {
            case = case.tidied();
            if referee.about.ends_in_zero && referee.fault(&format!("{}0", case.input))?.is_none() {
                case.input += "0\n";
            }
        }
        Ok(Self { name: case.name, input: case.input, answer: case.answer, origin: Origin::File })
    }

    /// A case that comes without an answer must be one that the referee can answer.
    pub fn lone(case: LoneCase, referee: Option<&Referee>) -> Result<Self> {
        let LoneCase { name, input, answer } = case;
        let has_answer = answer.is_some();
        let case = StoredCase { name, input, answer: answer.unwrap_or_default() };
        let case = Self::stored(case, referee)?;
        if has_answer {
            return Ok(case);
        }
        let lack = format!("{0}.in has no {0}.out", case.name);
        let referee = referee.context(lack.clone())?;
        match referee.fault(&case.input)? {
            Some(fault) => bail!("{lack}, and breaks the statement: {fault}"),
            None => Self::refereed(referee, case.name, case.input),
        }
    }
}
