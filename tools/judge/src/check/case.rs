//! An input with its answer.

use std::fmt;

use judging::StoredFiles;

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

    /// Reads a folder of `judge-data`, samples first.
    pub fn read_folder(folder: &Path, referee: Option<&Referee>) -> Result<Vec<Self>> {
        let cases = StoredFiles::read_folder(folder)?.into_iter();
        cases.map(|files| Self::stored(files, referee)).collect()
    }

    /// A case that comes without an answer must be one that the referee can answer.
    pub fn stored(mut files: StoredFiles, referee: Option<&Referee>) -> Result<Self> {
        if let Some(referee) = referee {
            files = files.tidied();
            if referee.about.ends_in_zero && referee.fault(&format!("{}0", files.input))?.is_none()
            {
                files.input += "0\n";
            }
        }
        let StoredFiles { name, input, answer } = files;
        if let Some(answer) = answer {
            return Ok(Self { name, input, answer, origin: Origin::File });
        }
        let lack = format!("{name}.in has no {name}.out");
        let referee = referee.context(lack.clone())?;
        match referee.fault(&input)? {
            Some(fault) => bail!("{lack}, and breaks the statement: {fault}"),
            None => Self::refereed(referee, name, input),
        }
    }
}
