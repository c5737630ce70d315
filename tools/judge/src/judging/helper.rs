//! The programs that help to judge another: generators, brute forces, checkers and interactors.
//! They follow testlib's conventions, and their failure is an error, never a verdict.

use std::ffi::OsString;
use std::fs;

use anyhow::{Error, Result, ensure};
use itertools::Itertools;
use tempfile::TempDir;

use super::excerpt::clip;
use super::verdict::{Ruling, Verdict};
use crate::data::Case;
use crate::program::Program;
use crate::runner::{Conversation, Job, Limits, Run, Runner, Side, Status, converse};

/// After an exception in a second thread, Python and Java still end with status 0. Java says the
/// same of its first thread.
const THREAD_CRASH: &str = "Exception in thread";
/// Python ends with status 1 on an exception, which would pass for a rejection.
const PYTHON_CRASH: &str = "Traceback (most recent call last)";
/// Pascal ends with status 2 when a file is missing, which would pass for a Presentation Error.
const PASCAL_CRASH: &str = "Runtime error ";

/// testlib's `quitp` ends with this status.
const POINTS: i32 = 7;
/// testlib's `_pc(n)` ends with status n, whatever that means otherwise, so only its words tell.
const PARTLY_RIGHT: &str = "partially correct";

#[derive(Clone, Debug)]
pub struct Helper {
    /// Such as "the checker checker.cpp".
    pub name: String,
    pub program: Program,
    pub runner: Runner,
}

impl Helper {
    /// The input that a generator prints for this seed.
    pub fn generate(&self, seed: u64) -> Result<String> {
        self.output(&[seed.to_string().into()], "")
    }

    /// The answer that a brute force prints for this input.
    pub fn answer(&self, input: &str) -> Result<String> {
        self.output(&[], input)
    }

    /// The log that `interactor` writes when a brute force plays against it.
    pub fn play(&self, interactor: &Self, case: &Case) -> Result<String> {
        let job = Job { program: &self.program, limits: Limits::AMPLE };
        let talk = interactor.interact(job, case)?;
        if talk.first_to_end == Side::Program && !has_ended_well(&talk.program) {
            return Err(self.failure(&talk.program, &[&talk.program.errors]));
        }
        let ruling = interactor.ruling(&talk.interactor, &[&talk.interactor.errors])?;
        ensure!(ruling.verdict == Verdict::Accepted, "{} is wrong: {}", self.name, ruling.cause);
        Ok(talk.interactor.output_text().into_owned())
    }

    /// Judges as `checker INPUT OUTPUT ANSWER`.
    pub(super) fn check(&self, input: &str, output: &str, answer: &str) -> Result<Ruling> {
        let files = TestlibFiles::write(input, output, answer)?;
        let run = self.run(&files.arguments(), "")?;
        self.ruling(&run, &[&run.output_text(), &run.errors])
    }

    /// Plays as `interactor INPUT LOG ANSWER`. The log stands for the interactor's output.
    pub(super) fn interact(&self, mut opponent: Job, case: &Case) -> Result<Conversation> {
        let files = TestlibFiles::write(&case.input, "", &case.answer)?;
        // The program is not charged for the time that the interactor thinks.
        opponent.limits.wall_time += 2 * Limits::AMPLE.cpu_time;
        let wall_time = opponent.limits.wall_time + Limits::AMPLE.cpu_time;
        let interactor = Job {
            program: &self.program.with_arguments(&files.arguments()),
            limits: Limits { wall_time, ..Limits::AMPLE },
        };
        let mut conversation = converse(&self.runner, opponent, interactor)?;
        conversation.interactor.output = fs::read(files.path("output"))?;
        Ok(conversation)
    }

    /// What the end of a checker or an interactor means. `messages` are the streams on which it may
    /// have given a reason.
    pub(super) fn ruling(&self, run: &Run, messages: &[&str]) -> Result<Ruling> {
        let says = |crash: &str| run.errors.contains(crash);
        let is_partly_right = messages
            .iter()
            .flat_map(|text| text.lines())
            .any(|line| line.starts_with(PARTLY_RIGHT));
        let verdict = match (&run.status, run.code) {
            _ if says(THREAD_CRASH) => return Err(self.failure(run, messages)),
            (Status::Success | Status::Failed(_), Some(_)) if is_partly_right => {
                Verdict::WrongAnswer
            }
            (Status::Success, _) => return Ok(Ruling::ACCEPTED),
            (Status::Failed(_), Some(1 | POINTS)) if !says(PYTHON_CRASH) => Verdict::WrongAnswer,
            (Status::Failed(_), Some(2 | 4 | 8)) if !says(PASCAL_CRASH) => {
                Verdict::PresentationError
            }
            _ => return Err(self.failure(run, messages)),
        };
        let mut cause =
            messages.iter().filter_map(|text| text.trim_end().lines().last()).map(clip).join("; ");
        if cause.is_empty() {
            cause = format!("{} gave no reason", self.name);
        }
        Ok(Ruling { verdict, cause })
    }

    fn output(&self, arguments: &[OsString], input: &str) -> Result<String> {
        let run = self.run(arguments, input)?;
        ensure!(has_ended_well(&run), self.failure(&run, &[&run.errors]));
        Ok(run.output_text().replace("\r\n", "\n"))
    }

    fn run(&self, arguments: &[OsString], input: &str) -> Result<Run> {
        self.runner.run(&self.program.with_arguments(arguments), input.as_bytes(), Limits::AMPLE)
    }

    fn failure(&self, run: &Run, messages: &[&str]) -> Error {
        let how = match &run.status {
            Status::Success => "an exception in a thread".to_owned(),
            status => status.to_string(),
        };
        let message = format!("{} failed ({how})\n{}", self.name, messages.concat());
        Error::msg(message.trim_end().to_owned())
    }
}

fn has_ended_well(run: &Run) -> bool {
    run.status == Status::Success && !run.errors.contains(THREAD_CRASH)
}

/// The three files that testlib takes.
struct TestlibFiles {
    folder: TempDir,
}

impl TestlibFiles {
    fn write(input: &str, output: &str, answer: &str) -> Result<Self> {
        let files = Self { folder: tempfile::tempdir()? };
        fs::write(files.path("input"), input)?;
        fs::write(files.path("output"), output)?;
        fs::write(files.path("answer"), answer)?;
        Ok(files)
    }

    fn arguments(&self) -> [OsString; 3] {
        ["input", "output", "answer"].map(|name| self.path(name))
    }

    fn path(&self, name: &str) -> OsString {
        self.folder.path().join(name).into()
    }
}
