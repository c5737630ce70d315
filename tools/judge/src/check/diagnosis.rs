//! The last step of a check: explaining a failure, or looking for a fault that a pass has hidden.

use std::time::{Duration, Instant};

use anyhow::Result;
use catalogue::Problem;

use super::failure::{Failure, doubt};
use super::hints;
use super::options::Options;
use super::outcome::FailedTest;
use super::report::Tested;
use super::sanitizer::{Sanitizer, Sighting};
use super::saved::FailureFiles;
use super::shrink::{Shrunk, shrink};
use super::stage::Stage;
use crate::compile::{Build, ensure_nothing_is_missing};
use crate::judging::{TestResult, Tester, Verdict};
use crate::paths::shell_word;
use crate::referee::Referee;

const SHRINKING_TIME: Duration = Duration::from_secs(5);
const SANITIZING_TIME: Duration = Duration::from_secs(2);

/// Examines one program, after its stages have been run.
pub struct Diagnosis<'a> {
    pub problem: &'a Problem,
    pub options: &'a Options,
    pub referee: Option<&'a Referee>,
    pub tester: &'a Tester<'a>,
    pub build: &'a Build,
    pub files: FailureFiles<'a>,
}

impl Diagnosis<'_> {
    /// Shrinks and saves a failure, and gathers what may explain it.
    pub fn explain(&self, failed: &FailedTest, files_passed: usize) -> Result<Failure> {
        let first = &failed.result;
        // Python finds out only while it runs that a module is missing.
        if let Some(language) = self.build.language() {
            let judge = self.problem.facts.judge.profile();
            ensure_nothing_is_missing(&first.run.errors, language, &judge)?;
        }
        let shrunk = self.shrink(first)?;

        let mut hints = hints::of_executable(self.build, files_passed == 0);
        hints.extend(hints::of_messages(&shrunk.result.run.errors));
        hints.extend(hints::of_stack(self.tester, &shrunk.result)?);
        let faults = match Sanitizer::build(self.tester, self.build) {
            Some(sanitizer) => sanitizer.explain(&shrunk.result)?,
            None => Vec::new(),
        };
        Ok(Failure {
            stage: failed.stage,
            first_input: first.case.input.clone(),
            doubt: doubt(&first.case, self.tester, self.referee)?,
            traps: hints::traps(self.problem),
            hints,
            faults,
            compiler_warnings: hints::compiler_warnings(self.build)?,
            saved_input: self.files.save(&shrunk.result)?,
            shrunk,
        })
    }

    /// Rejects a C or C++ program that passed only by luck, or warns that it may have done so.
    pub fn look_for_hidden_faults(&self, tested: &mut Tested, stages: &[Stage]) -> Result<()> {
        let hints = hints::of_executable(self.build, false);
        tested.warnings.extend(hints.into_iter().map(String::from));
        let Some(sanitizer) = Sanitizer::build(self.tester, self.build) else {
            tested.notes.push("the sanitizers are missing, or cannot build this file".into());
            return Ok(());
        };
        let cpu_time = if self.options.budget.is_none() { Duration::MAX } else { SANITIZING_TIME };
        let Some(sighting) = sanitizer.search(stages, self.referee, cpu_time)? else {
            return Ok(());
        };
        let Sighting { stage, result, faults } = sighting;
        let saved_input = self.files.save(&result)?;
        if result.verdict == Verdict::Accepted {
            let input = shell_word(&saved_input);
            tested.warnings.extend(faults);
            tested
                .warnings
                .push(format!("that may fail on the judge. It happens on the input {input}"));
            return Ok(());
        }
        tested.outcome.overrule(stage, result.clone());
        tested.failure = Some(Failure {
            stage,
            first_input: result.case.input.clone(),
            shrunk: Shrunk { result, is_cut_short: false },
            doubt: None,
            traps: hints::traps(self.problem),
            hints: Vec::new(),
            faults,
            compiler_warnings: hints::compiler_warnings(self.build)?,
            saved_input,
        });
        Ok(())
    }

    fn shrink(&self, failure: &TestResult) -> Result<Shrunk> {
        if !self.options.is_one_case()
            && let Some(referee) = self.referee
        {
            let deadline = Instant::now() + SHRINKING_TIME;
            return shrink(self.tester, referee, failure.clone(), |_| Instant::now() > deadline);
        }
        Ok(Shrunk { result: failure.clone(), is_cut_short: false })
    }
}
