//! Talking to a problem's referee, a program that is built from `problems/ID/referee` on demand.

use std::io::{self, BufReader, Write};
use std::iter::from_fn;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use anyhow::{Context, Result, anyhow};
pub use catalogue::protocol::{About, Answer, Generated, Judging, Kind, Method};
use catalogue::protocol::{Reply, Request, SmallRange, Wire};
use catalogue::{Catalogue, Problem};

use crate::compile::build_referees;
use crate::program::Program;

/// A running referee. An error from a method is the referee's failure, and never a program's.
pub struct Referee {
    pub about: About,
    /// The referee's executable, which is also a testlib interactor.
    pub program: Program,
    process: Process,
}

impl Referee {
    /// Builds and starts the problem's referee, if it has one.
    pub fn of(catalogue: &Catalogue, problem: &Problem) -> Result<Option<Self>> {
        if !problem.has_referee() {
            return Ok(None);
        }
        Self::start(catalogue, problem).map(Some)
    }

    /// The same, where a referee is needed.
    pub fn start(catalogue: &Catalogue, problem: &Problem) -> Result<Self> {
        let id = &problem.id;
        let program = build_referees(catalogue, &[problem])
            .with_context(|| format!("cannot build the referee of {id}"))?
            .pop()
            .with_context(|| format!("{id} has no referee"))?;
        let process = Process::start(id, &program)?;
        let about = process.ask(&Request::About)?;
        Ok(Self { about, program, process })
    }

    pub fn is_interactive(&self) -> bool {
        self.about.judging == Judging::Interactive
    }

    /// The range that [`Kind::Small`] covers completely.
    pub fn exhausts(&self) -> Result<SmallRange> {
        self.process.ask(&Request::Exhausts)
    }

    /// The files of one kind. The same seed gives the same files.
    pub fn generate(&self, kind: Kind, seed: u64) -> Result<Vec<Generated>> {
        self.process.ask(&Request::Generate { kind, seed })
    }

    /// The bounds of the statement that no boundary file reaches, in words.
    pub fn missed_bounds(&self, seed: u64) -> Result<Vec<String>> {
        self.process.ask(&Request::MissedBounds { seed })
    }

    /// How an input breaks the statement, if it does.
    pub fn fault(&self, input: &str) -> Result<Option<String>> {
        self.process.ask(&Request::Fault { input: input.into() })
    }

    /// A right output for an input, which must be valid.
    pub fn answer(&self, input: &str) -> Result<Answer> {
        self.process.ask(&Request::Answer { input: input.into() })
    }

    /// What is wrong with an output, if anything is. Only for [`Judging::SeveralAnswers`].
    pub fn objection(&self, input: &str, expected: &str, output: &str) -> Result<Option<String>> {
        let [input, expected, output] = [input, expected, output].map(String::from);
        self.process.ask(&Request::Objection { input, expected, output })
    }

    /// Which cases of an input are lost, if the problem asks who wins.
    pub fn losses(&self, input: &str) -> Result<Option<Vec<bool>>> {
        self.process.ask(&Request::Losses { input: input.into() })
    }

    /// Valid inputs that are smaller than `input`, with the largest changes first.
    /// The referee shrinks one input at a time, so do not use an iterator after a later call.
    pub fn shrink(&self, input: &str) -> Result<impl Iterator<Item = Result<String>> + use<'_>> {
        self.process.ask::<()>(&Request::Shrink { input: input.into() })?;
        Ok(from_fn(|| self.process.ask(&Request::NextSmaller).transpose()))
    }

    /// The input of this size from one of [`About::families`].
    pub fn grow(&self, family: usize, size: u64) -> Result<String> {
        self.process.ask(&Request::Grow { family, size })
    }
}

/// A referee's process, which ends when this is dropped.
struct Process {
    problem_id: String,
    child: Child,
    /// Threads take turns, so that each gets the reply to its own request.
    pipes: Mutex<Pipes>,
}

struct Pipes {
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Process {
    fn start(problem_id: &str, program: &Program) -> Result<Self> {
        let mut child = Command::new(&program.path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start the referee of {problem_id}"))?;
        let requests = child.stdin.take().expect("stdin is piped");
        let replies = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let pipes = Mutex::new(Pipes { requests, replies });
        Ok(Self { problem_id: problem_id.to_owned(), child, pipes })
    }

    /// `T` must be the type of reply that the request's documentation names.
    fn ask<T: Wire>(&self, request: &Request) -> Result<T> {
        let mut pipes = self.pipes.lock().expect("no request has panicked");
        let reason = match pipes.exchange(request) {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(reason)) => reason,
            Err(_) => "it crashed, or printed to standard output".to_owned(),
        };
        Err(anyhow!("the referee of {} failed: {reason}", self.problem_id))
    }
}

impl Pipes {
    fn exchange<T: Wire>(&mut self, request: &Request) -> io::Result<Reply<T>> {
        self.requests.write_all(&request.to_bytes())?;
        Reply::decode(&mut self.replies)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}
