//! Which stages a check has, and in which order.

use std::path::Path;

use anyhow::{Context, Result};
use catalogue::Problem;
use catalogue::cases::{Found, find_one};

use super::event::Event;
use super::options::{Inputs, Options};
use super::setup::{NO_OUTPUT_ADVICE, Setup};
use super::stage::{Stage, StageKind};
use crate::data::{Case, find_in_folder_or_zip};
use crate::judging::Tester;
use crate::referee::Kind;

/// Reads the stored cases at once, so that a bad folder is reported before anything is run.
pub fn stages<'a>(
    problem: &Problem,
    setup: &'a Setup,
    tester: &Tester,
    options: &Options,
    on_event: &dyn Fn(Event),
) -> Result<Vec<Stage<'a>>> {
    let added = match &options.inputs {
        Inputs::All { added } => added,
        Inputs::GeneratorOnly => return Ok(Vec::new()),
        Inputs::One(file) => {
            let case = given_case(file, setup, tester)?;
            return Ok(vec![Stage::listed(StageKind::Given, vec![case])]);
        }
    };

    let stage_of_files = |kind, found: Found| -> Result<Stage> {
        for warning in found.warnings {
            on_event(Event::SkippedFile { warning });
        }
        Ok(Stage::listed(kind, Case::all_stored(found.cases, setup.referee.as_ref())?))
    };
    let mut stages = vec![stage_of_files(StageKind::Stored, problem.stored_cases()?)?];
    for place in added {
        stages.push(stage_of_files(StageKind::Added, find_in_folder_or_zip(place)?)?);
    }

    if let Some(referee) = &setup.referee {
        stages.extend(Kind::LEGAL.map(|kind| Stage::generated(referee, kind, options.seed)));
    }
    Ok(stages)
}

fn given_case(file: &Path, setup: &Setup, tester: &Tester) -> Result<Case> {
    let case = find_one(file)?;
    if case.answer.is_none() && setup.referee.is_none() {
        let case = setup.answer(tester, case.name, case.input)?;
        return case
            .with_context(|| format!("the brute force printed no answer: {NO_OUTPUT_ADVICE}"));
    }
    Case::lone(case, setup.referee.as_ref())
}
