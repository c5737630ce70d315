//! An input with its answer.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use catalogue::cases::{LoneCase, StoredCase};

use crate::referee::{Answer, Kind, Method, Referee};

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
        let Answer { text, method } = referee.answer(&input)?;
        Ok(Self { name, input, answer: text, origin: Origin::Referee(method) })
    }

    /// The referee's files of one kind.
    pub fn all_generated(referee: &Referee, kind: Kind, seed: u64) -> Result<Vec<Self>> {
        let mut cases = Vec::new();
        for file in referee.generate(kind, seed)? {
            let answer = file.answer.with_context(|| format!("`{}` has no answer", file.name))?;
            let origin = Origin::Referee(answer.method);
            cases.push(Self { name: file.name, input: file.input, answer: answer.text, origin });
        }
        Ok(cases)
    }

    pub fn all_stored(cases: Vec<StoredCase>, referee: Option<&Referee>) -> Result<Vec<Self>> {
        cases.into_iter().map(|case| Self::stored(case, referee)).collect()
    }

    /// With a referee, a case that was pasted from a web page is tidied, and gets its final `0`.
    fn stored(mut case: StoredCase, referee: Option<&Referee>) -> Result<Self> {
        if let Some(referee) = referee {
            case = case.tidied();
            ensure!(
                !case.input.trim().is_empty(),
                "the input of the case `{}` is empty",
                case.name
            );
            if referee.about.ends_in_zero && referee.fault(&format!("{}0", case.input))?.is_none() {
                case.input += "0\n";
            }
        }
        Ok(Self { name: case.name, input: case.input, answer: case.answer, origin: Origin::File })
    }

    /// A case that comes without an answer must be one that the referee can answer.
    pub fn lone(case: LoneCase, referee: Option<&Referee>) -> Result<Self> {
        let LoneCase { name, input, answer } = case;
        if let Some(answer) = answer {
            return Self::stored(StoredCase { name, input, answer }, referee);
        }
        let lack = format!("{name}.in has no {name}.out");
        let Some(referee) = referee else { bail!(lack) };
        let case = Self::stored(StoredCase { name, input, answer: String::new() }, Some(referee))?;
        if let Some(fault) = referee.fault(&case.input)? {
            bail!("{lack}, and breaks the statement: {fault}");
        }
        Self::refereed(referee, case.name, case.input)
    }
}
