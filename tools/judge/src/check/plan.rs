//! Which stages a check has, in which order, and with which budgets.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use catalogue::Problem;
use catalogue::cases::{Found, find_one};

use super::event::Event;
use super::options::Options;
use super::setup::Setup;
use super::stage::{Stage, StageKind};
use crate::data::{Case, find_in_folder_or_zip};
use crate::judging::Tester;
use crate::referee::Kind;

const SMALL_FILES_BUDGET: Duration = Duration::from_secs(3);
const LARGE_FILES_BUDGET: Duration = Duration::from_secs(5);

/// Reads the stored cases at once, so that a bad folder is reported before anything is run.
pub fn stages<'a>(
    problem: &Problem,
    setup: &'a Setup,
    tester: &Tester,
    options: &Options,
    on_event: &dyn Fn(Event),
) -> Result<Vec<Stage<'a>>> {
    if let Some(file) = &options.only_case {
        let case = given_case(file, setup, tester)?;
        return Ok(vec![Stage::listed(StageKind::Given, vec![case])]);
    }

    let stage_of_files = |kind, found: Found| -> Result<Stage> {
        for warning in found.warnings {
            on_event(Event::SkippedFile { warning });
        }
        Ok(Stage::listed(kind, Case::all_stored(found.cases, setup.referee.as_ref())?))
    };
    let mut stages = vec![stage_of_files(StageKind::Stored, problem.stored_cases()?)?];
    for place in &options.data {
        stages.push(stage_of_files(StageKind::Added, find_in_folder_or_zip(place)?)?);
    }

    if let Some(referee) = &setup.referee {
        for kind in Kind::LEGAL {
            let mut stage = Stage::generated(referee, kind, options.seed);
            if !options.is_full {
                stage.budget = budget(stage.kind);
            }
            stages.push(stage);
        }
    }
    Ok(stages)
}

fn budget(kind: StageKind) -> Duration {
    if kind.has_small_files() { SMALL_FILES_BUDGET } else { LARGE_FILES_BUDGET }
}

fn given_case(file: &Path, setup: &Setup, tester: &Tester) -> Result<Case> {
    let case = find_one(file)?;
    if case.answer.is_none() && setup.referee.is_none() {
        return setup.answer(tester, case.name, case.input);
    }
    Case::lone(case, setup.referee.as_ref())
}
