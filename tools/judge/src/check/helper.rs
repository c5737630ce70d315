//! The programs that help to judge another. They follow testlib's conventions, and their failure is
//! an error, never a verdict.

use anyhow::Error;

use super::{Mark, Origin};
use crate::prelude::*;
use crate::runner::Conversation;

/// Python and Java end with status 1 on an exception, which would pass for a rejection.
const CRASHES: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

#[derive(Clone, Debug)]
pub struct Helper {
    /// Such as "the checker checker.cpp".
    pub name: String,
    pub program: Program,
}

/// Those that the user has given.
#[derive(Debug)]
pub struct Helpers {
    pub generator: Option<Helper>,
    /// What answers the generator's inputs.
    pub brute: Option<(Helper, Origin)>,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    pub runner: Runner,
}

impl Helper {
    /// What a generator or a brute force prints.
    pub(super) fn output(
        &self,
        runner: &Runner,
        arguments: &[OsString],
        input: &str,
    ) -> Result<String> {
        let run = self.run(runner, arguments, input)?;
        ensure!(run.status == Status::Success, self.failure(&run));
        Ok(String::from_utf8_lossy(&run.output).replace("\r\n", "\n"))
    }

    /// Judges as `checker INPUT OUTPUT ANSWER`.
    pub(super) fn check(&self, runner: &Runner, texts: [&str; 3]) -> Result<Mark> {
        let folder = tempfile::tempdir()?;
        self.ruling(&self.run(runner, &files(folder.path(), texts)?, "")?)
    }

    /// Plays as `interactor INPUT LOG ANSWER`. The log stands for the interactor's output.
    pub(super) fn interact(
        &self,
        runner: &Runner,
        program: &Program,
        limits: Limits,
        case: &Case,
    ) -> Result<Conversation> {
        let folder = tempfile::tempdir()?;
        let arguments = files(folder.path(), [&case.input, "", &case.answer])?;
        // The program is not charged for the time that the interactor thinks.
        let wall_time = limits.wall_time + 2 * Limits::AMPLE.cpu_time;
        let own = Limits { wall_time: wall_time + Limits::AMPLE.cpu_time, ..Limits::AMPLE };
        let job = (program, Limits { wall_time, ..limits });
        let mut talk = runner.converse(job, (&self.program.with(&arguments), own))?;
        talk.interactor.output = fs::read(&arguments[1])?;
        Ok(talk)
    }

    /// What the exit status of a checker or an interactor means.
    pub(super) fn ruling(&self, run: &Run) -> Result<Mark> {
        let has_crashed = CRASHES.iter().any(|sign| run.errors.contains(sign));
        let verdict = match (&run.status, run.code) {
            (Status::Success, _) => return Ok(Mark::ACCEPTED),
            (Status::Failed(_), Some(1)) if !has_crashed => Verdict::WrongAnswer,
            (Status::Failed(_), Some(2 | 4 | 8)) => Verdict::PresentationError,
            _ => return Err(self.failure(run)),
        };
        let reason = run.errors.lines().rfind(|line| !line.trim().is_empty());
        let cause = reason.map_or_else(|| format!("{} gave no reason", self.name), String::from);
        Ok(Mark { verdict, cause })
    }

    fn run(&self, runner: &Runner, arguments: &[OsString], input: &str) -> Result<Run> {
        runner.run(&self.program.with(arguments), input.as_bytes(), Limits::AMPLE)
    }

    fn failure(&self, Run { status, errors, .. }: &Run) -> Error {
        anyhow!("{}", format!("{} failed ({status})\n{errors}", self.name).trim_end())
    }
}

/// Writes the three files that testlib takes, and gives their paths.
fn files(folder: &Path, texts: [&str; 3]) -> Result<Vec<OsString>> {
    let write = |(name, text)| {
        let file = folder.join(name);
        fs::write(&file, text)?;
        Ok(file.into())
    };
    ["input", "output", "answer"].into_iter().zip(texts).map(write).collect()
}
