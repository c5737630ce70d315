//! All that is known about a failure.

use std::path::PathBuf;

use anyhow::Result;

use super::shrink::Shrunk;
use super::stage::StageKind;
use crate::data::{Case, Origin};
use crate::judging::{Tester, Verdict};
use crate::referee::Referee;

pub struct Failure {
    pub stage: StageKind,
    /// The input as it was found, before shrinking.
    pub first_input: String,
    pub shrunk: Shrunk,
    /// Why the fault may lie in a stored case, and not in the program.
    pub doubt: Option<String>,
    /// Where the editorial lists common mistakes. None of them need be this one.
    pub traps: Option<String>,
    /// The usual causes that fit.
    pub hints: Vec<&'static str>,
    /// What the sanitizers saw on the shrunk input.
    pub faults: Vec<String>,
    pub compiler_warnings: Vec<String>,
    /// The file that holds the shrunk input.
    pub saved_input: PathBuf,
}

/// Says so if the referee disagrees with a case that came from a file.
pub fn doubt(case: &Case, tester: &Tester, referee: Option<&Referee>) -> Result<Option<String>> {
    let (Origin::File, Some(referee)) = (case.origin, referee) else { return Ok(None) };
    let name = &case.name;
    if let Some(fault) = referee.fault(&case.input)? {
        return Ok(Some(format!("{name}.in breaks the statement: {fault}")));
    }
    if tester.interactor.is_some() {
        return Ok(None);
    }
    let refereed = Case::refereed(referee, name.clone(), case.input.clone())?;
    // A user's checker may reject even the referee's own answer.
    if refereed.answer == case.answer {
        return Ok(None);
    }
    let ruling = tester.checker.check(&case.input, &refereed.answer, &case.answer)?;
    if ruling.verdict == Verdict::Accepted {
        return Ok(None);
    }
    Ok(Some(format!("the stored answer of {name} differs from {}'s", refereed.origin)))
}
